## The HUD

hud-round = Round { $round }
hud-end-turn = End turn
hud-end-turn-help = Let the enemy play
hud-undo-help = Take back a move, unless it found an enemy or drew fire
hud-key = Key: { $key }
hud-cost = Costs { $ap } AP.
hud-cost-all = Ends this soldier's turn.
hud-waypoint-hint = Shift-click, or { $key }, sets a waypoint.
hud-health = Health { $health }
hud-move = { $ap } AP
hud-move-flanked = { $ap } AP · flanked there
hud-draws-fire = Watched by the enemy
hud-chance = Chance to hit
hud-lethal = Falls
hud-friendly-fire = Friend: { $name }
window-your-turn = round { $round }, your turn

## Why a click does nothing

refusal-no-enemy-in-range = No enemy in range and sight.
refusal-no-ally-in-range = No ally in range needs it.
refusal-nobody-downed = No downed ally is within reach.
refusal-nothing-in-range = Nothing within reach.
refusal-choose-action = This soldier has no firearm: choose an action.
refusal-waypoint = A waypoint must be within one move.

## Over the field

banner-your-turn = Your turn
banner-enemy-turn = Enemy turn
banner-objective-done = Objective done
caption-miss = Miss
caption-damage = −{ $amount }
caption-healing = +{ $amount }
caption-ap = { $change } AP
caption-downed = Downed
caption-killed = Killed
caption-alerted = Alerted!

## Replays

replay-play = Play
replay-pause = Pause
replay-step = Step
replay-speed = ×{ $speed }
replay-pause-help = Play or pause
replay-step-help = Show the next action
replay-speed-help = Change the speed

## The debug overlay

debug-rate = { $frames } frames a second
debug-waiting = The computer's next decision will be explained here.
