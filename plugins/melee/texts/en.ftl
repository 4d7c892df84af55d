action-melee = Melee
action-melee-help = Fell an adjacent enemy in one silent blow. It never misses.
