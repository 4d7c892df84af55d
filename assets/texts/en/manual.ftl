## The field manual. A guide or a mark may name any key by its control, go by the $device (pad or mouse), and quote
## the rules: $ap, $sight, and what $half and $full cover take off a shot.

manual-guides = How to play
manual-marks = Marks on the field
manual-actions = Actions
manual-conditions = Statuses, perks and hazards
manual-classes = Soldiers, enemies and vehicles
manual-items = Weapons
manual-contents = Contents
manual-health = Health
manual-ap = Action points
manual-move = Tiles a move
manual-sight = Sight
manual-damage = Damage
manual-ammo = Shots loaded
manual-range = Range
manual-odds =
    { $tiles ->
        [one] Odds at 1 tile
       *[other] Odds at { $tiles }
    }

## Guides

guide-turns = Turns and action points
guide-turns-help =
    Your whole squad acts, in any order, and then the enemy does. A soldier has { $ap } action points (AP) a turn. A move costs one, and most attacks take all that are left: so move first, then fire.

    Each action keeps its place on the bar, whoever is selected. { $next } selects the next soldier, and { $end-turn } ends the turn.
guide-moving = Moving
guide-moving-help =
    { $device ->
        [pad] Point with the left stick, and press { $confirm } to move there.
       *[mouse] Click the ground to move there.
    } The blue outline is one move, and the gold one two. The label under the cursor gives the cost, and says who would see the soldier there.

    { $waypoint } sets a waypoint: the walk goes through it, and the next action is taken from it. { $undo } takes a move back, unless it found an enemy or drew fire.
guide-cover = Cover and flanks
guide-cover-help =
    End each move beside a hedge, a wall or a crate. Half cover takes { $half }% off a shot, and full cover { $full }%, but only if it lies between the soldier and the shooter.

    Whoever gets round it has flanked him, and hits more easily than in the open. So the drill is: find the enemy, pin him with fire, flank him, finish him.
guide-shooting = Shooting
guide-shooting-help =
    The percentage over an enemy is the chance that is rolled. Point at him to see how it adds up, and what a hit and a miss would do. Point at a tile to see the odds from there.

    If he is out of reach, the same order walks to a good place first and then fires. { $next-enemy } goes through the enemies in sight. Blasts never miss, and hurt friends too.
guide-sight = Sight and alarm
guide-sight-help =
    A soldier sees { $sight } tiles. Walls, roofs, tall hedges and smoke block sight; low cover does not. The enemy knows only what his own men see and hear.

    Sentries are calm until they notice you or hear gunfire, and then they rouse their group.
guide-ambush = Ambush
guide-ambush-help =
    A calm enemy notices only what is ahead of him, within { $notice } tiles: half as far if you are in cover, and half as far again in the dark. As his turn begins, he also notices anyone within { $behind } tiles.

    Attack before he does, and his group and all who hear it are surprised: in their first turn they only run for cover. Soldiers on overwatch let calm enemies pass, and fire the moment that a friend springs the ambush.

    A knife fells a calm man without a sound, but a friend who notices the body raises the alarm.
guide-night = Night
guide-night-help =
    In the dark, anyone is seen from { $night-sight } tiles only. On ground that a lamp, a fire or a flare lights, he is seen as by day. So you may see an enemy who cannot see you.

    Firing gives the shooter away until his next turn. A lamp can be put out by hand, silently, or with a shot. The enemy searches towards what he hears, and his sergeants have flares.
guide-orders = Orders for the whole squad
guide-orders-help =
    Together ({ $together }): until the enemy knows of it, the squad follows the selected soldier and takes cover round him, where no known enemy would notice. If he halts on a sighting, the others close up on him.

    All watch ({ $watch-all }): everyone who can holds a shot for an enemy who moves in the enemy's turn.

    Danger ({ $danger }): shows where the known enemies can hit in their next turn.
guide-camera = The camera
guide-camera-help =
    { $device ->
        [pad] The right stick slides the view. With LT held, it turns and zooms it.
       *[mouse] Slide the view with { $pan-up } { $pan-left } { $pan-down } { $pan-right }, by dragging with the right button, or at the window's edge. { $turn-left } and { $turn-right } turn it, and the wheel zooms.
    } The compass at the top right points north.

    { $floor-up } and { $floor-down } look at another floor. { $skip } skips the rest of the enemy's turn.
guide-winning = Winning and losing
guide-winning-help =
    Do every objective at the top left, and you have won. A flag marks each on the field, or points to it from the edge of the view.

    You lose when nobody is left standing, or when an objective can no longer be done. If it goes badly, soldiers can withdraw by the green exit.

## Marks

mark-ap = Action points
mark-ap-help = A gold pip for each action point that a soldier has left.
mark-health = Health and nerve
mark-health-help = The thick bar is health, and the thin one nerve. The pale part is what the order under the cursor would take.
mark-range = Move range
mark-range-help = Blue is as far as one move goes, and gold as far as two do. After two he cannot fire.
mark-reach = Weapon range
mark-reach-help = The thin red outline is as far as the weapon reaches. It shows while you take aim.
mark-cover-half = Half cover
mark-cover-half-help = Takes { $half }% off shots that come from its side.
mark-cover-full = Full cover
mark-cover-full-help = Takes { $full }% off shots that come from its side.
mark-flanked = Flanked
mark-flanked-help = His cover does not face the shooter, and does nothing. Gold is your chance, and red your danger.
mark-odds = Chance to hit
mark-odds-help = The selected soldier's true chance, from the tile that is pointed at. Gold means a flank. In brackets, the move leaves him no point to fire with this turn.
mark-alert = Alert
mark-alert-help = This enemy knows of you, and will fight.
mark-calm = Calm
mark-calm-help = This enemy has not noticed you yet.
mark-noticed = Would be noticed
mark-noticed-help = A calm enemy notices anyone who steps on the pink tiles, and anyone who ends the turn on the striped ones. Small squares are those of an enemy out of sight, who may have moved.
mark-lit = Lit
mark-lit-help = A soldier on ground that looks warm is seen as by day.
mark-dark = Dark
mark-dark-help = A soldier on ground that looks blue is seen from { $night-sight } tiles only, unless he fires.
mark-heard = Heard
mark-heard-help = An enemy out of sight made a noise here.
mark-last-seen = Last seen
mark-last-seen-help = An enemy was here when he went out of sight. He may have moved.
mark-seen = Would see you
mark-seen-help = This enemy would see the soldier on the tile that is pointed at. Orange means no cover from him.
mark-warning = Hazard on the way
mark-warning-help = A known watcher would fire here, or the ground would do harm.
mark-danger = Danger
mark-danger-help = Known enemies can hit the red tiles next turn from where they stand, and the striped ones after a move. Cover still counts there.
mark-objective = Objective
mark-objective-help = Something to do here. Out of view, its label points the way.
mark-exit = Exit
mark-exit-help = From the green tiles a soldier can withdraw, and leave the battle alive.
mark-waypoint = Waypoint
mark-waypoint-help = The walk goes through here, and the next action is taken from here.
mark-item = Something to pick up
mark-item-help = A weapon or supplies. Whoever can use them may take them from this tile or the next.
mark-downed = Downed
mark-downed-help = He is out of the fight, and alive. A medic can revive him, and anyone can stop his bleeding or carry him.
mark-captured = Prisoner
mark-captured-help = He has surrendered, and counts as cleared.
mark-fog = Unseen ground
mark-fog-help = Ground is dim where none of your soldiers sees it. Anyone may be there.

## Classes. The advice is shown when an enemy is pointed at.

class-infantry-help = The squad's all-rounder: a rifle that is good at any range, and grenades to break cover.
class-rocketeer-help = His rockets break walls, guns and vehicles. He has few, and must reload after each.
class-medic-help = Quick on his feet. He patches up the wounded, revives the downed, and throws smoke.
class-officer-help = Deadly up close, and may move after firing. He steadies the men near him, and can rally one.
class-scout-help = The best shot at long range, and a poor one up close or after a move. Find him a view, and leave him there.
class-support-help = His machine gun takes nerve, hit or miss. He pins an enemy while the others go round.
class-rifleman-help = The plain enemy soldier, with a bolt rifle.
class-rifleman-advice = He punishes standing in the open. Keep in cover.
class-gunner-help = He watches an arc, which is painted once he is seen, and fires at everyone who moves in it.
class-gunner-advice = Keep out of his arc. Pin him, flank him, or throw smoke.
class-sniper-help = He marks a soldier in one turn, and fires in the next.
class-sniper-advice = If he marks you, run, break his sight, or pin him.
class-pioneer-help = He closes in under smoke, with a machine pistol and a grenade.
class-pioneer-advice = Overwatch will not stop him. Pin him, and spread out.
class-sergeant-help = He restores his men's nerve, and calls for reserves.
class-sergeant-advice = A long fight suits him. Fell him first.
class-spotter-help = He marks ground, and a mortar shell lands there a turn later.
class-spotter-advice = Do not bunch up, and leave the ground that he marks.
