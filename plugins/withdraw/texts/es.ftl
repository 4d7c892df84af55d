action-withdraw = Retirarse
action-withdraw-help = Deja la batalla con vida, junto con quien cargue. La misión se pierde si no queda nadie para lucharla.
refusal-not-at-exit = Solo desde la zona de salida.
