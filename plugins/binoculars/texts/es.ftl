item-binoculars = Prismáticos
action-observe = Observar
action-observe-help = Ve más lejos que el enemigo durante dos rondas, o hasta que este soldado se mueva.
status-observing = Observando
status-observing-help = Ve { $sight } casillas más lejos.
refusal-already-observing = Ya está observando.
