## Why an order is refused

refusal-battle-over = The battle is over.
refusal-not-your-turn = It is not this soldier's turn.
refusal-not-standing = This soldier is down.
refusal-lacks-action = This soldier does not have { $action }.
refusal-no-ap =
    { $needed ->
        [one] No action points left.
       *[other] Needs { $needed } action points.
    }
refusal-no-stock = No { $stock } left.
refusal-no-weapon = This soldier has no weapon.
refusal-forbidden = Not possible now: { $condition }.
refusal-no-facing = That takes no facing.
refusal-shielded = It cannot be aimed at that one: { $reason }.
refusal-no-waypoints = Only a move takes waypoints.
refusal-no-undo = There is no move to take back.
refusal-needs-no-target = This action takes no target.
refusal-needs-tile = Choose a tile.
refusal-needs-unit = Choose a soldier.
refusal-needs-enemy = Choose a standing enemy.
refusal-needs-ally = Choose a standing ally.
refusal-needs-downed = Choose a downed ally.
refusal-unseen = That enemy is not in sight.
refusal-no-sight = No line of sight.
refusal-already-there = Already there.
refusal-blocked = Nobody can stand there.
refusal-occupied = Someone is standing there.
refusal-not-adjacent = Must be adjacent.
refusal-outside = That is outside the field.
refusal-no-landing = Nothing can land there.
refusal-nothing-to-take = Nothing within reach there that this soldier can use.
refusal-out-of-range = Out of range: { $distance } tiles away, and the range is { $range }.
refusal-fault = The plugin “{ $plugin }” is faulty: { $cause }.
refusal-brain-crashed = The brain crashed: { $cause }.
refusal-brain-endless = The brain gave { $commands } commands without ending its turn.

## Why something that was planned came to nothing

no-effect-fallen = No effect on the fallen
no-effect-no-room = No room
no-effect-gone = It is gone
no-effect-not-borne = No effect

## Brains

brain-replaced = The brain “{ $brain }” cannot be used, so “{ $replacement }” plays in its place: { $cause }

## The terms of a chance to hit

term-base = Base
term-distance = Distance
term-no-cover = In the open
term-half-cover = Half cover
term-full-cover = Full cover
term-flanked = Flanked
term-height = From above
term-streak = Assist: after misses
term-shield = Assist: already hit this turn
term-multiplier = Assist: difficulty

## Objectives with no text of their own

objective-clear = Clear all enemies
objective-use = Use the marked object
objective-destroy = Destroy the marked target
objective-reach = Reach the marked zone
objective-hold =
    { $rounds ->
        [one] Hold the marked zone through an enemy turn
       *[other] Hold the marked zone through { $rounds } enemy turns in a row
    }

## Why a save cannot be written or read

save-error-missing = There is no such save.
save-error-read = The save cannot be read: { $cause }.
save-error-write = The save cannot be written: { $cause }. Earlier saves are safe.
save-error-disk-full = The disk is full. Earlier saves are safe.
save-error-read-only = The saves folder is read-only. Earlier saves are safe.
save-error-foreign = This file is not a Bocage save.
save-error-truncated = The save is incomplete.
save-error-damaged = The save is damaged.
save-error-oversized = The save is over the limit of { $limit } MiB.
save-error-newer = The save is from a newer version of Bocage.
save-error-plugin = The save needs the plugin “{ $plugin }”, which is not installed.
save-error-rules = The save's rules do not suit this version: { $cause }.

## Names

class-infantry = Infantry
class-rocketeer = Rocketeer
class-medic = Medic
class-officer = Officer
class-scout = Scout
class-support = Support
item-rifle = Rifle
item-carbine = Carbine
item-submachine-gun = Submachine gun
item-scoped-rifle = Scoped rifle
item-machine-gun = Machine gun
item-launcher = Launcher
item-magazine = Magazine
item-grenade = Grenade
item-rocket = Rocket
class-rifleman = Rifleman
class-gunner = Machine-gunner
class-sniper = Sniper
class-pioneer = Assault pioneer
class-sergeant = Sergeant
class-spotter = Mortar spotter
item-pistol = Pistol
item-bolt-rifle = Bolt rifle
item-machine-pistol = Machine pistol
item-mg42 = MG 42
item-radio = Radio
item-cannon = Cannon
item-dressing = Dressing
stock-dressings = dressings
stock-ammo = ammo
stock-magazines = magazines
stock-rockets = rockets
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert

## Generated missions

skirmish-fields = Hedged fields
skirmish-fields-briefing = Two mortars are shelling the road from the fields ahead. Work along the hedges and blow them up with grenades or rockets.
skirmish-farm = The farm
skirmish-farm-briefing = The enemy has a command post in the farm down this road. Silence the radio upstairs in the farmhouse, and clear the place.
skirmish-armour = Armour in the fields
skirmish-armour-briefing = Enemy vehicles guard two mortars in the fields ahead. Keep your men ahead of the tank and its front to the enemy. Blow up the mortars, and clear the fields.
skirmish-village = The village
skirmish-village-briefing = A spotter in the tower on the square is calling fire on our column. Silence his radio, and clear the village.
skirmish-hamlet = The hamlet
skirmish-hamlet-briefing = Any house on this street may hide a rifleman. Silence the radio in the tower, and clear the hamlet.
skirmish-fair = The crossing
skirmish-fair-briefing = Two equal squads, on a map that is the same from either end. Hold the middle with no enemy on it, or leave no enemy standing.
skirmish-small = Small
skirmish-medium = Medium
skirmish-large = Large
skirmish-use-radio = Silence the radio upstairs
skirmish-north-mortar = Destroy the north mortar
skirmish-south-mortar = Destroy the south mortar
