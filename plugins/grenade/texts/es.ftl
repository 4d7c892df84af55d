action-grenade = Granada
action-grenade-help =
    { $round_share_percent ->
        [100] Lánzala hasta { $range } casillas, incluso por encima de los muros. Nunca falla, causa { $damage } de daño a amigos y enemigos y destroza las coberturas frágiles.
       *[other] Lánzala hasta { $range } casillas, incluso sobre muros. Causa { $damage } de daño en su casilla y un { $round_share_percent } % de eso alrededor, menos tras cobertura, a amigos y enemigos. Rompe la cobertura endeble.
    }
stock-grenades = granadas
