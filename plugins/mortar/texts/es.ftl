action-mortar = Pedir mortero
action-mortar-help = Marca terreno a la vista a { $range } casillas como mucho. Cae un proyectil al acabar el turno enemigo.
zone-shellfall = Proyectil en camino
zone-shellfall-help = Al agotarse cae un proyectil: { $damage } de daño en el centro y un { $round_share_percent } % de eso alrededor. Sal de ahí.
refusal-mortar-reloading = El mortero aún no está listo.
refusal-mortar-destroyed = El mortero ha sido destruido.
