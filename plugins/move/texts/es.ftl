action-move = Mover
action-move-help =
    { $quiet_times ->
        [1] Corre hasta una casilla. Termina junto a una cobertura que dé al enemigo.
       *[other] Corre a una casilla, abriendo las puertas del camino. Acaba junto a una cobertura que encare al enemigo. Mientras ningún enemigo esté alerta llega { $quiet_times } veces más lejos, y se detiene al avistar a uno.
    }
refusal-too-far = Demasiado lejos para un movimiento.
