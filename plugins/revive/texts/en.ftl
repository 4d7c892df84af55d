action-revive = Revive
action-revive-help = Get an adjacent downed ally up with { $health } health. They act next turn.
refusal-no-room = There is no room to stand up.
refusal-revived-before = That soldier has been revived once already.
status-revived = Patched up
status-revived-help = Cannot be revived again in this battle.
