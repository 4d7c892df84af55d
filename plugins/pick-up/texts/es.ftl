action-pick-up = Recoger
action-pick-up-help = Recoge los suministros útiles y un arma de esta casilla o de una vecina. Si no queda sitio, deja a cambio el arma que empuña.
