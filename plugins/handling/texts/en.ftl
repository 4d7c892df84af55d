perk-handy = Handy weapon
perk-handy-help = May move after firing.
status-fired = Has fired
status-fired-help = May only move for the rest of this turn.
perk-scope = Scope after a move
perk-scope-help = Shots are { $chance_percent }% less likely to hit in a turn in which he has moved.
