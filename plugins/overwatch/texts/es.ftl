action-overwatch = Vigilar
action-overwatch-help = Reserva un disparo apresurado para el primer enemigo al que vea moverse a su alcance durante el turno rival.
refusal-already-watching = Ya está vigilando.
term-overwatch = Disparo de reacción
status-overwatch = Vigilando
status-overwatch-help = Dispara al primer enemigo al que vea moverse a { $range } casillas o menos, con un { $chance_percent } % menos de probabilidad de acertar.
