action-withdraw = Withdraw
action-withdraw-help = Leave the battle alive, with anyone being carried. The mission is lost once nobody is left to fight it.
refusal-not-at-exit = Only from the exit zone.
