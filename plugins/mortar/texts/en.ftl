action-mortar = Call mortar
action-mortar-help = Mark ground in sight within { $range } tiles. A shell lands there as the enemy's turn ends.
zone-shellfall = Incoming shell
zone-shellfall-help = A shell lands as this runs out: { $damage } damage in the middle, and { $round_share_percent }% of that round it. Get out.
refusal-mortar-reloading = The mortar is not ready again yet.
refusal-mortar-destroyed = The mortar has been destroyed.
