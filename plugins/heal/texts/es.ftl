action-heal = Curar
action-heal-help = Devuelve { $health } de salud a un aliado adyacente o al propio sanitario. Las vendas no se agotan.
refusal-unhurt = Ese soldado está ileso.
