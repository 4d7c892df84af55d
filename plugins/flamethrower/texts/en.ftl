class-flamer = Flamer
item-flamethrower = Flamethrower
stock-fuel = fuel
action-flame = Flame
action-flame-help = Burn a cone of { $range } tiles for { $damage } damage, whatever the cover. The ground burns through the enemy's turn.
zone-fire = Fire
zone-fire-help = Does { $damage } damage to whoever walks into it, and to whoever is in it as it burns out.
