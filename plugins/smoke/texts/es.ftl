action-smoke = Humo
action-smoke-help = Lanza un bote de humo hasta { $range } casillas. La nube bloquea la visión durante el turno enemigo.
stock-smoke = botes de humo
zone-smoke = En el humo
zone-smoke-help = El humo impide ver más allá de la casilla contigua, desde dentro y desde fuera.
