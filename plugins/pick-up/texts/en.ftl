action-pick-up = Pick up
action-pick-up-help = Take the useful supplies and a weapon from this tile or the next. With no room left, the weapon in hand is put down in exchange.
