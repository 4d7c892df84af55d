action-precision-shot = Precision shot
action-precision-shot-help = Take careful aim at an enemy within { $range } tiles. The distance penalty is cut to { $distance_share_percent }%.
