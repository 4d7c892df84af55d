action-smoke = Smoke
action-smoke-help =
    { $turns ->
        [2] Toss a canister up to { $range } tiles. Its cloud blocks sight through the enemy's turn.
       *[other] Toss a canister up to { $range } tiles. Its cloud blocks sight for { $turns } turns, counting both sides'.
    }
stock-smoke = smoke grenades
zone-smoke = In smoke
zone-smoke-help = Nobody sees into, out of or through the cloud, further than the next tile.
