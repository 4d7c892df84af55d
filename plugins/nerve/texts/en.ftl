perk-nerve = Nerve
perk-nerve-help = Being shot at takes nerve, hit or miss, unless the shot had almost no chance. At { $shaken_at } a soldier is shaken, and at 0 pinned, though never two turns running. He regains { $recovery } in a turn that he is left alone.
perk-leader = Leader
perk-leader-help = Friends nearby regain more nerve, even under fire.
status-shaken = Shaken
status-shaken-help = Shots are { $aim }% less likely to hit, and he cannot go on overwatch.
status-pinned = Pinned
status-pinned-help = Cannot attack in his next turn, and moves half as far. With an enemy beside him or on his flank, and no steady friend within { $friend_range } tiles, he may surrender.
