action-hand-over = Entregar
action-hand-over-help = Da a un aliado adyacente el arma de repuesto o, si no, una unidad del suministro que más le falte.
refusal-needs-neighbour = Elige a otro soldado.
refusal-nothing-to-hand = A este soldado no le sobra nada que el otro pueda llevar.
