action-move = Move
action-move-help =
    { $quiet_times ->
        [1] Run to a tile. End beside cover that faces the enemy.
       *[other] Run to a tile, opening doors on the way. End beside cover that faces the enemy. While no enemy is alert it goes { $quiet_times } times as far, and halts on a sighting.
    }
refusal-too-far = Too far for one move.
