action-melee = Cuerpo a cuerpo
action-melee-help = Abate a un enemigo adyacente de un solo golpe y sin ruido. Nunca falla.
