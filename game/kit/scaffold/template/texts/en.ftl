action-flare = Flare
action-flare-help = Do { $damage } damage to an enemy within { $range } tiles.
