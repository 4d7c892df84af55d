action-taunt = Provocar
action-taunt-help = Pone nervioso a un enemigo a { $range } casillas o menos.
status-rattled = Nervioso
status-rattled-help = Tiene un { $chance_percent } % menos de probabilidad de acertar.
