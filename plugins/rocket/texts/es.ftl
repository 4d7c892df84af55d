action-rocket = Cohete
action-rocket-help = Dispara a un punto a la vista, a { $range } casillas o menos. Nunca falla, causa { $damage } de daño a amigos y enemigos y destroza las coberturas frágiles. Hay que recargar tras cada disparo.
