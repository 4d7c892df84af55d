action-smoke = Smoke
action-smoke-help = Toss a canister up to { $range } tiles. Its cloud blocks sight through the enemy's turn.
stock-smoke = smoke grenades
zone-smoke = In smoke
zone-smoke-help = Nobody sees into, out of or through the cloud, further than the next tile.
