action-hand-over = Hand over
action-hand-over-help = Give an adjacent ally the spare weapon or, failing that, one of the supply that they are shortest of.
refusal-needs-neighbour = Choose another soldier.
refusal-nothing-to-hand = This soldier has nothing to spare that the other can take.
