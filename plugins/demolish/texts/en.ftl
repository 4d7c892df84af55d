action-demolish = Demolish
action-demolish-help = Wreck by hand something adjacent that a blast would break.
refusal-nothing-to-wreck = Nothing within reach there can be wrecked.
