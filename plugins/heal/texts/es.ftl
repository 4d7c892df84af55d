action-heal = Curar
action-heal-help =
    { $spends ->
        [none] Devuelve { $health } de salud a un aliado adyacente o al propio sanitario. Las vendas no se agotan.
       *[other] Gasta un vendaje para devolver { $health } de salud a un aliado de al lado, o al propio sanitario.
    }
refusal-unhurt = Ese soldado está ileso.
