action-overwatch = Overwatch
action-overwatch-help = Hold one hurried shot for the first enemy seen moving within range during the enemy's turn.
refusal-already-watching = Already on overwatch.
term-overwatch = Reaction shot
status-overwatch = On overwatch
status-overwatch-help =
    Fires at the first enemy seen moving within range, { $chance_percent }% less likely to hit. With an arc painted, fires at everyone who moves in it.{ $waits_in_ambush ->
        [true] { " " }Lets calm enemies pass, and fires as soon as a friend takes them by surprise.
       *[other] { "" }
    }
action-watch-arc = Watch an arc
action-watch-arc-help = Turn towards a tile, and fire once at every enemy who moves in that quarter during the enemy's turn.
