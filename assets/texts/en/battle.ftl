## The HUD

hud-round = Round { $round }
hud-end-turn = End turn
hud-practice = Practice
hud-together = Together
hud-watch-all = All watch
hud-danger = Danger
hud-skip = Skip
hud-result = Result
hud-menu = Menu
hud-manual-link = { $key }: field manual
hud-more-on-this = More ({ $key })
compass-north = N
hud-key = Key: { $key }
hud-cost =
    { $ap ->
        [0] Free, with an action point left.
       *[other] Costs { $ap } AP.
    }
hud-cost-all = Ends this soldier's turn.
hud-waypoint-hint = Shift-click, or { $key }, sets a waypoint.
hud-health = Health { $health }/{ $most }
hud-move = { $cost }{ $light ->
       *[day] {""}
        [lit] {" "}· lit
        [dark] {" "}· dark
    }{ $exposure ->
       *[none] {""}
        [unseen] {" "}· out of their sight
        [covered] {" "}· in cover, { $seen }
        [open] {" "}· in the open, { $seen }
        [flanked] {" "}· flanked, { $seen }
    }
hud-seen-by = seen by { $enemies }
hud-unnoticed = unnoticed
hud-noticed =
    { $when ->
       *[now] { $name } notices him here
        [later] { $name } notices him if he stays
        [perhaps] { $name } may notice him here
    }
hud-heard = Heard here
hud-night = Night: anyone in the dark is seen from { $night-sight } tiles only. Keep out of the light.
hud-move-cost = { $ap } AP
hud-move-then = Move here, then { $action }
hud-move-together = { $ap } AP, and { $others } following
hud-left-behind = { $name } is left behind: no safe way
hud-witness = { $name } would see him fall
hud-odds-from-here = Odds from where he stands
hud-odds-after-move = Odds after this move
hud-moves-first = Moves into position first
hud-range = { $action }: range { $range }
hud-no-shot = No shot
hud-hits-nobody = Hits no enemy in sight
hud-after-move = If moved
hud-damage = { $amount } damage
hud-healing = +{ $amount } health
hud-loaded = { $weapon }, { $ammo } loaded
hud-enemy-help = Click to take aim at him. { $key } goes to the next.
hud-enemy-take-up = Click to point at him, and again to take up this weapon.
hud-enemy-again = Click again to attack.
hud-last-seen = { $class }, last seen
hud-deed =
    { $what } · { $ap ->
        [0] free
       *[other] { $ap } AP
    }
hud-open-door = Open the door
hud-shut-door = Shut the door
hud-search = Pick up
hud-picks-up = Picks up
hud-gives = Gives
hud-puts-down = Puts down
hud-prevent = The enemy's aim: { $goal }
objective-by-round = { $goal }, by round { $round }
objective-optional = Optional: { $goal }
hud-count-down = { $goal } ({ $count } down)
hud-count-left = { $goal } ({ $count } left)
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
hud-floor =
    { $floor ->
        [0] Ground floor
       *[other] Floor { $floor }
    }
hud-go-up = Go up
hud-go-down = Go down
hud-completes = Completes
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
hud-zone-enemy = The enemy's doing.
hud-zone-hidden = Hidden from the enemy until he finds it.
hud-exit = Exit
hud-quiet = No enemy is alert: moves go further, and halt on a sighting.
debrief-prisoners = Prisoners taken: { $count }.
window-your-turn = round { $round }, your turn
name-plain = { $name }
name-pvt = Pvt. { $name }
name-cpl = Cpl. { $name }
name-sgt = Sgt. { $name }
name-lt = Lt. { $name }
name-capt = Capt. { $name }
prompts-orders = A act · D-pad ‹ › actions · Up enemies · LB RB soldiers · X waypoint · RT danger · Y more · Select end turn
prompts-bar = D-pad ‹ › choose an action · A take it · B leave the bar · R3 explain it
prompts-aiming = Left stick aim · LB RB next target · A confirm · B put down
prompts-waiting = A skip · Right stick look round · Start menu
prompts-replay = A play or pause · D-pad ‹ › step · Up speed · LB RB turn · X other side · Y result

## Why a click does nothing

refusal-no-enemy-in-range = No enemy in range and sight.
refusal-no-ally-in-range = No ally in range needs it.
refusal-nobody-downed = No downed ally is within reach.
refusal-nothing-in-range = Nothing within reach.
refusal-choose-action = This soldier has no firearm: choose an action.
refusal-waypoint = A waypoint must be within one move.
refusal-in-contact = The squad moves together only until the enemy knows of it.
refusal-nobody-can-watch = Nobody can go on overwatch.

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
news-halted = Halted: something has changed. The rest of the order was not carried out.
news-sighted = An enemy came into sight on the way, so the squad spent its move closing up.
news-partly-undone = Only part could be taken back: an earlier step found something out.
news-alarm = The alarm is raised
news-reserves =
    { $whose ->
        [own] Your
       *[enemy] Enemy
    } reserves: { $edge }, round { $round }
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
replay-step = Forward
replay-back = Back
replay-turn-back = Last turn
replay-turn-on = Next turn
replay-side = Other side
replay-side-help = Show the battle as the other side saw it, once it is over.
replay-speed = Speed
replay-speed-now = Speed ×{ $speed }

## The debug overlay

debug-rate = { $frames } frames a second · { $calls } draw calls · { $own } ms outside the engine
debug-waiting = The computer's next decision will be explained here.

## The combat log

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
log-heard = Something is heard, out of sight.
log-lamp-out = A lamp goes out.
log-downed = { $who } is downed
log-killed = { $who } is killed
log-wrecked = { $who } is wrecked
log-died = { $who } dies of his wounds
log-captured = { $who } surrenders
log-withdrawn = { $who } withdraws
log-carried = { $carrier } picks up { $who }
log-put-down = { $who } is put down
log-count = { $who } · { $what } { $change }, now { $amount }
log-zone = Marked on the map: { $what }
log-zone-found = Found: { $what }
log-zone-acts = { $what } takes effect
log-zone-gone = Gone: { $what }
log-halted = The order was cut short
news-hold-broken = The hold is broken: its count starts again
log-objective = Done: { $goal }
log-brain-fault = The { $side ->
        [allies] Allies’
       *[axis] Axis
    } brain failed

## Hints. Each may name any key by its control.

hint-move =
    { $device ->
        [pad] Point with the left stick, and press { $confirm } to move the selected soldier.
       *[mouse] Click the ground to move the selected soldier.
    } Inside the blue line that costs one of his { $ap } action points (AP), and inside the gold line both. { $next } selects another soldier.
hint-together = No enemy is in sight. Turn on Together ({ $together }), and one order moves the whole squad.
hint-ambush = He has not noticed you, and will not unless you step on the pink ground. Strike first, and his group is surprised: it can only run for cover. Put the others on overwatch beforehand, and they fire with you.
hint-cover = Contact! End each move beside a hedge, a wall or a crate that lies between you and the enemy. Point at a tile: its label says whether you would be in cover there.
hint-camera =
    { $device ->
        [pad] The right stick looks round. With LT held, it turns the view and zooms.
       *[mouse] Drag with the right button, or use { $pan-up } { $pan-left } { $pan-down } { $pan-right }, to look round. { $turn-left } and { $turn-right } turn the view, and the wheel zooms.
    }
hint-end-turn = Everyone has acted. End the turn ({ $end-turn }), and the enemy plays.
hint-attack =
    The percentage over an enemy is your true chance to hit. { $device ->
        [pad] { $next-enemy } points at him, and { $confirm } fires.
       *[mouse] Point at him to see why, and click to fire.
    } Firing ends most soldiers' turn, so get into cover first.
hint-flank = Cover guards one side only. Get round it, and the enemy is flanked and far easier to hit. Point at a tile to see your odds from there.
hint-flanked = One of your soldiers is flanked, as the red shield over him shows. Move him to cover that faces the enemy.
hint-watch = Nobody has a shot. All watch ({ $watch-all }) has the squad fire at enemies who move in their turn.
hint-danger = Danger ({ $danger }) shows every tile that the known enemies can hit in their next turn.
hint-manual = Point at any mark, action or enemy, and { $manual } opens its page in the field manual.
hint-meter = { $what } is the thin bar under health, and the enemy has it too. { $help }
hint-countdown = { $what }: the number over the soldier is the rounds that he has left. { $help }
hint-condition = { $what }, as the icon shows. { $help }
hint-action = One of your soldiers can now use { $action }. { $help }
