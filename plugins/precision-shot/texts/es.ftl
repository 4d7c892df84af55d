action-precision-shot = Tiro de precisión
action-precision-shot-help =
    { $chance_percent ->
        [0] Apunta con calma a un enemigo a { $range } casillas o menos. La penalización por distancia se reduce al { $distance_share_percent } %.
       *[other] Dedica todo el turno a un disparo, con un { $chance_percent } % más de probabilidad.
    }
