action-suppress = Suprimir
action-suppress-help =
    { $nerve ->
        [0] Dispara una ráfaga a un enemigo a { $range } casillas o menos, con { $damage } de daño. Acierte o no, el enemigo deja de vigilar y queda suprimido durante su próximo turno.
       *[other] Dispara una ráfaga suelta a un enemigo, con { $damage } de daño. Acierte o no, deja de vigilar y pierde { $nerve } de temple, y los de su lado { $nerve_beside }. Si no dispara un ametrallador de oficio, pierden el { $untrained_share_percent } % de ese temple.
    }
term-suppress = Fuego de supresión
status-suppressed = Suprimido
status-suppressed-help = Tiene un { $chance_percent } % menos de probabilidad de acertar y solo recorre el { $move_share_percent } % de la distancia al moverse.
