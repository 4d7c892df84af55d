action-precision-shot = Precision shot
action-precision-shot-help =
    { $chance_percent ->
        [0] Take careful aim at an enemy within { $range } tiles. The distance penalty is cut to { $distance_share_percent }%.
       *[other] Spend the whole turn on one shot, { $chance_percent }% more likely to hit.
    }
