action-shoot = Shoot
action-shoot-help = Fire at an enemy within range. Get round their cover for better odds.
