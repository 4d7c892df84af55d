action-smoke = Humo
action-smoke-help =
    { $turns ->
        [2] Lanza un bote de humo hasta { $range } casillas. La nube bloquea la visión durante el turno enemigo.
       *[other] Lanza un bote hasta { $range } casillas. Su nube tapa la vista durante { $turns } turnos, contando los de ambos bandos.
    }
stock-smoke = botes de humo
zone-smoke = En el humo
zone-smoke-help = El humo impide ver más allá de la casilla contigua, desde dentro y desde fuera.
