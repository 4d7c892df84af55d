status-bleeding = Desangrándose
status-bleeding-help = Muere al acabar la cuenta, si nadie lo reanima ni lo estabiliza.
action-stabilise = Estabilizar
action-stabilise-help = Evita que se desangre un aliado abatido de al lado. Sigue abatido.
refusal-not-bleeding = Ese soldado no se está desangrando.
perk-bandaged = Vendado
perk-bandaged-help = No se desangra mientras está caído.
