action-melee = Cuerpo a cuerpo
action-melee-help =
    { $damage ->
        [0] Abate a un enemigo adyacente de un solo golpe y sin ruido. Nunca falla.
       *[other] Un golpe silencioso a un enemigo de al lado, que nunca falla. Derriba a quien esté desprevenido o ya estuviera clavado al empezar el turno, y causa { $damage } de daño a cualquier otro.
    }
