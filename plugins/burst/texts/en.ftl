perk-quick-trigger = Quick trigger
perk-quick-trigger-help = Can fire a burst with any firearm.
action-burst = Burst
action-burst-help = Fire { $rounds } rounds at one enemy, each for { $damage_share_percent }% of the damage, and each { $climb_percent }% less likely to hit than the last.
term-recoil = Recoil
refusal-too-few-rounds = Too few rounds left for a burst.
action-rake = Rake
action-rake-help = Fire { $rounds } rounds at one enemy, each { $climb_percent }% less likely to hit than the last. Hit or miss, that pins most men.
