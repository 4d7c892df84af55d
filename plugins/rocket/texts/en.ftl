action-rocket = Rocket
action-rocket-help = Fire at a tile in sight within { $range } tiles. It never misses, does { $damage } damage to friend and foe in the blast, and breaks flimsy cover. Reload after each.
