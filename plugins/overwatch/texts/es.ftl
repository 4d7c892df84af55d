action-overwatch = Vigilar
action-overwatch-help = Reserva un disparo apresurado para el primer enemigo al que vea moverse a su alcance durante el turno rival.
refusal-already-watching = Ya está vigilando.
term-overwatch = Disparo de reacción
status-overwatch = Vigilando
status-overwatch-help =
    Dispara al primer enemigo que vea moverse a tiro, con un { $chance_percent } % menos de probabilidad. Con un arco pintado, dispara a todo el que se mueva en él.{ $waits_in_ambush ->
        [true] { " " }Deja pasar a los enemigos tranquilos y dispara en cuanto un amigo los sorprende.
       *[other] { "" }
    }
action-watch-arc = Vigilar un arco
action-watch-arc-help = Gira hacia una casilla y dispara una vez a cada enemigo que se mueva en ese cuadrante durante el turno enemigo.
