action-rocket = Cohete
action-rocket-help =
    { $round_share_percent ->
        [100] Dispara a un punto a la vista, a { $range } casillas o menos. Nunca falla, causa { $damage } de daño a amigos y enemigos y destroza las coberturas frágiles. Hay que recargar tras cada disparo.
       *[other] Dispara a una casilla a la vista a { $range } casillas como mucho. Causa { $damage } de daño ahí y un { $round_share_percent } % de eso alrededor, menos tras cobertura, a amigos y enemigos. Rompe la cobertura endeble. Hay que recargar tras cada uno.
    }
