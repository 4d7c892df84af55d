action-overwatch = Overwatch
action-overwatch-help = Hold one hurried shot for the first enemy seen moving within range during the enemy's turn.
refusal-already-watching = Already on overwatch.
term-overwatch = Reaction shot
status-overwatch = On overwatch
status-overwatch-help = Fires at the first enemy seen moving within { $range } tiles, { $chance_percent }% less likely to hit.
