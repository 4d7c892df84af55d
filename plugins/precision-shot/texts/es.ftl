action-precision-shot = Tiro de precisión
action-precision-shot-help = Apunta con calma a un enemigo a { $range } casillas o menos. La penalización por distancia se reduce al { $distance_share_percent } %.
