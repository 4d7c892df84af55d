## The HUD

hud-round = Round { $round }
hud-end-turn = End turn
hud-end-turn-help = Let the enemy play
hud-undo-help = Take back a move, unless it found an enemy or drew fire
hud-key = Key: { $key }
hud-cost =
    { $ap ->
        [0] Free, with an action point left.
       *[other] Costs { $ap } AP.
    }
hud-cost-all = Ends this soldier's turn.
hud-waypoint-hint = Shift-click, or { $key }, sets a waypoint.
hud-health = Health { $health }/{ $most }
hud-move = { $ap } AP
hud-move-flanked = { $ap } AP · flanked there
hud-drive =
    { $crushed ->
        [0] { $ap } AP · { $key } turns it
       *[other] { $ap } AP · crushes { $crushed } · { $key } turns it
    }
hud-ends-facing = Ends facing
hud-would-see = Would see: { $arc }
hud-strikes = { $arc } · { $harm }
hud-no-harm = No harm
hud-armoured = Armoured
arc-front = Front
arc-side = Side
arc-rear = Rear
hud-draws-fire = Watched by the enemy
hud-chance = Chance to hit
hud-lethal = Falls
hud-friendly-fire = Friend: { $name }
hud-would-flank = Would flank you
hud-menu-help = Menu
hud-floor =
    { $floor ->
        [0] Ground floor
       *[other] Floor { $floor }
    }
hud-go-up = Go up
hud-go-down = Go down
hud-opens-door = Opens the door
hud-shuts-door = Shuts the door
hud-taken = Taken
hud-given-up = Given up
hud-breaks = Walls and cover destroyed
hud-dismiss = Got it ({ $key })
hud-read-on = Read on ({ $key })
hud-more = … and { $count } more
hud-skip-hints = Skip all hints
hud-spends =
    { $left ->
        [0] Ends this soldier's turn
       *[other] Costs { $ap } AP, and leaves { $left }
    }
hud-chances = Each shot
hud-if-hit =
    { $shots ->
        [1] { $name }, if hit
       *[other] { $name }, if all hit
    }
hud-if-missed =
    { $shots ->
        [1] { $name }, if missed
       *[other] { $name }, if all miss
    }
hud-if-still-there = { $name }, if he stays
hud-if-stays = { $what }, if he stays
hud-ends = Ends: { $what }
hud-wrecks-ward = Destroys what you must protect
hud-objective-failed = Failed: { $goal }
hud-builds = Builds
hud-good-range = best at { $tiles }
hud-reach = Range { $range }, { $good }
hud-distance = { $tiles } away
hud-countdown =
    { $what }: { $rounds ->
        [1] last round
       *[other] { $rounds } rounds
    }
hud-lasting =
    { $turns ->
        [1] Runs out as this turn ends.
        [2] Runs out as { $whose ->
            [own] your
           *[enemy] the enemy's
        } next turn ends.
       *[other] Runs out within { $rounds } rounds.
    }
hud-zone-own = Yours.
hud-zone-enemy = The enemy's.
hud-zone-hidden = Hidden from the enemy until he finds it.
hud-exit = Exit
hud-quiet = No enemy is alert: moves go further, and halt on a sighting.
debrief-prisoners = Prisoners taken: { $count }.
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
banner-objective-done = Done: { $goal }
banner-new-objective = New objective: { $goal }
caption-miss = Miss
caption-damage = −{ $amount }
caption-healing = +{ $amount }
caption-ap = { $change } AP
caption-downed = Downed
caption-killed = Killed
caption-wrecked = Wrecked
caption-alerted = Alerted!
caption-captured = Surrendered
caption-withdrawn = Withdrawn
caption-carried = Carried
caption-count = { $what } { $change }
news-quiet = All is quiet
news-alarm = The alarm is raised
news-reserves =
    { $whose ->
        [own] Your
       *[enemy] Enemy
    } reserves: { $edge }, round { $round }
news-reserves-here =
    { $whose ->
        [own] Your
       *[enemy] Enemy
    } reserves are in: { $edge }
edge-north = north edge
edge-east = east edge
edge-south = south edge
edge-west = west edge

## Replays

replay-play = Play
replay-pause = Pause
replay-step = Step
replay-speed = ×{ $speed }
replay-pause-help = Play or pause
replay-step-help = Show the next action
replay-speed-help = Change the speed

## The debug overlay

debug-rate = { $frames } frames a second · { $calls } draw calls · { $own } ms outside the engine
debug-waiting = The computer's next decision will be explained here.

## The combat log

log-name = { $name }
log-enemy = Enemy { $name }
log-unseen = Someone unseen
log-deed = { $who }: { $what }
log-reaction = { $who } reacts ({ $what })
log-status = { $who } · { $what }
log-hit = { $who } hits { $target } ({ $chance })
log-miss = { $who } misses { $target } ({ $chance })
log-damage = { $who } loses { $amount } health
log-healing = { $who } regains { $amount } health
log-revived = { $who } is back up
log-downed = { $who } is downed
log-killed = { $who } is killed
log-wrecked = { $who } is wrecked
log-died = { $who } dies of his wounds
log-captured = { $who } surrenders
log-withdrawn = { $who } withdraws
log-carried = { $carrier } picks up { $who }
log-put-down = { $who } is put down
log-count = { $who } · { $what } { $change }, now { $amount }
log-zone = On the ground: { $what }
log-zone-found = Found: { $what }
log-zone-acts = Takes effect: { $what }
log-zone-gone = Gone: { $what }
log-objective = Done: { $goal }
log-brain-fault = The { $side ->
        [allies] Allies’
       *[axis] Axis
    } brain failed

## Hints. Each may name any key by its control.

hint-move = Click the ground to move the selected soldier. The blue area costs one action point (AP), and the gold area both. Click a soldier, or press { $next }, to choose another.
hint-cover = End each move beside a hedge, a wall or a crate. The shields show which sides of a tile are covered: half a shield for low cover, a whole one for tall. { $undo } takes a move back.
hint-camera = Drag with the right button, or use { $pan-up } { $pan-left } { $pan-down } { $pan-right }, to look round. { $turn-left } and { $turn-right } turn the view, and the wheel zooms.
hint-end-turn = Everyone has acted. End the turn, and the enemy plays.
hint-calm = An enemy is in sight. Sentries stay at ease until they see you or hear gunfire, and then they rouse their whole group.
hint-attack = A percentage over an enemy is your true chance to hit. Point at the enemy to see how it adds up, and click to fire. Firing most weapons ends that soldier's turn, so move first.
hint-flank = Cover guards only against shots from the side that it is on. Get round it, and the enemy is flanked and far easier to hit. Point at a tile to see your odds from there.
hint-flanked = One of your soldiers is flanked, as the arrow on their shield shows. Move them to cover that faces the enemy.
hint-use = Something is within this squad's reach. Select the soldier beside it, and click its label.
hint-meter = { $what } is the thin bar under health, and the enemy has it too. { $help }
hint-countdown = { $what }: the number over the soldier is the rounds that he has left. { $help }
hint-condition = { $what }, as the icon shows. { $help }
hint-action = Your { $class } can now use { $action }. { $help }
