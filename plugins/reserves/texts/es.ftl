action-call-reserves = Pedir reservas
action-call-reserves-help = Pide ayuda, que entra por el borde más cercano del mapa tras el turno enemigo.
stock-calls = peticiones de reservas
zone-reserves = Reservas en camino
zone-reserves-help = Las reservas de un sargento entran por aquí al agotarse esto, salvo que él haya caído antes.
refusal-no-way-in = El enemigo está demasiado cerca de todas las entradas.
