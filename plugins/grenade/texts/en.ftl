action-grenade = Grenade
action-grenade-help = Throw up to { $range } tiles, even over walls. It never misses, does { $damage } damage to friend and foe in the blast, and breaks flimsy cover.
stock-grenades = grenades
