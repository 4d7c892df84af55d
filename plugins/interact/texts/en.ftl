action-interact = Use
action-interact-help = Use an adjacent mission object, open or shut a door, or pick something up.
refusal-nothing-to-use = Nothing within reach to use there.
