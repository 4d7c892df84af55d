class-flamer = Lanzallamas
item-flamethrower = Lanzallamas
stock-fuel = combustible
action-flame = Abrasar
action-flame-help = Abrasa un cono de { $range } casillas con { $damage } de daño, haya o no cobertura. El suelo arde durante el turno enemigo.
zone-fire = Fuego
zone-fire-help = Causa { $damage } de daño a quien entre en él y a quien siga dentro cuando se apague.
