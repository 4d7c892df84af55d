action-taunt = Taunt
action-taunt-help = Rattle an enemy within { $range } tiles.
status-rattled = Rattled
status-rattled-help = Shots are { $chance_percent }% less likely to hit.
