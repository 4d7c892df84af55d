action-flare = Flare
action-flare-help = Causa { $damage } de daño a un enemigo a { $range } casillas o menos.
