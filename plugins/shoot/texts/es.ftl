action-shoot = Disparar
action-shoot-help = Dispara a un enemigo a { $range } casillas o menos. Acércate o flanquéalo para mejorar la probabilidad.
