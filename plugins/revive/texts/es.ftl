action-revive = Reanimar
action-revive-help = Levanta a un aliado caído adyacente con { $health } de salud. Actuará en el próximo turno.
refusal-no-room = No hay sitio para levantarse.
