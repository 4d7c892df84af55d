action-take-cover = Cubrirse
action-take-cover-help = Pégate a la cobertura durante el turno enemigo. No sirve contra un flanqueo.
status-dug-in = A cubierto
status-dug-in-help = Los disparos que su cobertura encara tienen un { $chance_percent } % menos de probabilidad de acertar.
refusal-no-cover = Aquí no hay cobertura.
refusal-already-dug-in = Ya está a cubierto.
