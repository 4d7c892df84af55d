action-swap = Cambiar de arma
action-swap-help = Empuña la otra arma, con las acciones que trae.
refusal-no-other-weapon = Este soldado no lleva otra arma.
