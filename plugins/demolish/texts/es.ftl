action-demolish = Demoler
action-demolish-help = Destroza a mano algo de al lado que una explosión rompería.
refusal-nothing-to-wreck = Ahí no hay nada al alcance que destrozar.
