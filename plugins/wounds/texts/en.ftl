status-bleeding = Bleeding out
status-bleeding-help = Dies when the count runs out, unless revived or stabilised.
action-stabilise = Stabilise
action-stabilise-help = Stop an adjacent downed ally from bleeding out. He stays down.
refusal-not-bleeding = That soldier is not bleeding.
perk-bandaged = Bandaged
perk-bandaged-help = Does not bleed out while he is down.
