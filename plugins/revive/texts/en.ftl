action-revive = Revive
action-revive-help = Get an adjacent downed ally up with { $health } health. They act next turn.
refusal-no-room = There is no room to stand up.
