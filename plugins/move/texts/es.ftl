action-move = Mover
action-move-help = Corre hasta una casilla. Termina junto a una cobertura que dé al enemigo.
refusal-already-there = Ya está ahí.
refusal-blocked = Nadie puede estar ahí.
refusal-occupied = Ya hay alguien ahí.
refusal-too-far = Demasiado lejos para un movimiento.
