item-binoculars = Binoculars
action-observe = Observe
action-observe-help = See further than the enemy does, for two rounds or until this soldier moves.
status-observing = Observing
status-observing-help = Sees { $sight } tiles further.
refusal-already-observing = Already observing.
