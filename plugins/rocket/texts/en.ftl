action-rocket = Rocket
action-rocket-help =
    { $round_share_percent ->
        [100] Fire at a tile in sight within { $range } tiles. It never misses, does { $damage } damage to friend and foe in the blast, and breaks flimsy cover. Reload after each.
       *[other] Fire at a tile in sight within { $range } tiles. It does { $damage } damage there and { $round_share_percent }% of that round it, less behind cover, to friend and foe. It breaks flimsy cover. Reload after each.
    }
