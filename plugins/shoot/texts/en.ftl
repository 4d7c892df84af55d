action-shoot = Shoot
action-shoot-help = Fire at an enemy within { $range } tiles. Get close, or round their cover, for better odds.
