action-swap = Swap weapon
action-swap-help = Take up the other weapon, and the actions that come with it.
refusal-no-other-weapon = This soldier carries no other weapon.
