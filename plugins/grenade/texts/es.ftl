action-grenade = Granada
action-grenade-help = Lánzala hasta { $range } casillas, incluso por encima de los muros. Nunca falla, causa { $damage } de daño a amigos y enemigos y destroza las coberturas frágiles.
stock-grenades = granadas
