action-revive = Reanimar
action-revive-help = Levanta a un aliado caído adyacente con { $health } de salud. Actuará en el próximo turno.
refusal-no-room = No hay sitio para levantarse.
refusal-revived-before = A ese soldado ya lo han reanimado una vez.
status-revived = Remendado
status-revived-help = No se le puede reanimar otra vez en esta batalla.
