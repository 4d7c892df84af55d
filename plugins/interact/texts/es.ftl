action-interact = Usar
action-interact-help = Usa un objeto de misión adyacente, abre o cierra una puerta o recoge algo.
refusal-nothing-to-use = Ahí no hay nada al alcance que usar.
