perk-handy = Arma manejable
perk-handy-help = Puede moverse después de disparar.
status-fired = Ya ha disparado
status-fired-help = Solo puede moverse en lo que queda de turno.
perk-scope = Mira tras moverse
perk-scope-help = Tiene un { $chance_percent } % menos de probabilidad de acertar en un turno en que se haya movido.
