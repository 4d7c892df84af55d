action-grenade = Grenade
action-grenade-help =
    { $round_share_percent ->
        [100] Throw up to { $range } tiles, even over walls. It never misses, does { $damage } damage to friend and foe in the blast, and breaks flimsy cover.
       *[other] Throw up to { $range } tiles, even over walls. It does { $damage } damage on its tile and { $round_share_percent }% of that round it, less behind cover, to friend and foe. It breaks flimsy cover.
    }
stock-grenades = grenades
