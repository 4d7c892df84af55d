perk-nerve = Temple
perk-nerve-help = Recibir fuego quita temple, acierte o no, salvo que el disparo apenas tuviera opciones. Con { $shaken_at } un soldado se altera, y con 0 queda clavado, aunque nunca dos turnos seguidos. Recupera { $recovery } cada turno que lo dejan en paz.
perk-leader = Líder
perk-leader-help = Los amigos cercanos recuperan más temple, incluso bajo el fuego.
status-shaken = Alterado
status-shaken-help = Tiene un { $aim } % menos de probabilidad de acertar y no puede vigilar.
status-pinned = Clavado
status-pinned-help = No puede atacar en su próximo turno y se mueve la mitad. Con un enemigo al lado o en su flanco, y sin un amigo sereno a { $friend_range } casillas, puede rendirse.
