action-demolish = Demoler
action-demolish-help = Destroza a mano algo de al lado que una explosión rompería, o unos restos. Desde atrás, un turno entero destruye un vehículo.
refusal-nothing-to-wreck = Ahí no hay nada al alcance que destrozar.
refusal-needs-rear = Un vehículo se vuela desde atrás.
refusal-whole-turn = Eso lleva un turno entero.
