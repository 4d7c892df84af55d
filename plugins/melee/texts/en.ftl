action-melee = Melee
action-melee-help =
    { $damage ->
        [0] Fell an adjacent enemy in one silent blow. It never misses.
       *[other] A silent blow at an adjacent enemy, which never misses. It fells one who is calm, or was pinned when this turn began, and does { $damage } damage to any other.
    }
