action-suppress = Suppress
action-suppress-help =
    { $nerve ->
        [0] Fire a loose burst at an enemy within { $range } tiles, for { $damage } damage. Hit or miss, they stop watching and are suppressed through their next turn.
       *[other] Fire a loose burst at an enemy, for { $damage } damage. Hit or miss, he stops watching and loses { $nerve } nerve, and those beside him { $nerve_beside }. Fired by anyone but a trained gunner, it costs them { $untrained_share_percent }% of that nerve.
    }
term-suppress = Suppressing fire
status-suppressed = Suppressed
status-suppressed-help = Shots are { $chance_percent }% less likely to hit, and a move covers { $move_share_percent }% of the distance.
