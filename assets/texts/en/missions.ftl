mission-untitled = Battle

# `ID-briefing` is that of the edition for `basic`, and of old saves.
mission-glider = The glider
mission-glider-briefing = 6 June 1944, first light. Your glider has come down hard in the wrong field, miles from the rest of the company. Beyond the hedges to the north-east is a farm, with a truck in its yard and a few sentries who have not yet seen you. Go by the orchard or by the wheat, get round their cover, and take that truck.
mission-glider-clear = Clear the lane and the farm
mission-glider-truck = Take the truck
mission-glider-landed = Lt. Hale: All six in one piece, and only the cows saw us. The lane is through the gap to the north.
mission-glider-roadblock = Reyes: There's a roadblock up the lane, facing this way. A hole in the east hedge would take us round behind it.
mission-glider-orchard = Novak: This orchard runs right up to the back of the farmyard.
mission-glider-farm = Boone: There's our truck. They'll be watching the drive, so stay by the walls.
mission-glider-taken = Tate: Keys are in it, and the tank's half full.
mission-glider-full-briefing = 6 June 1944, first light. Your glider has come down in the wrong field, miles from the company. To the north-east is a farm with a truck in its yard, and sentries who have not yet seen you. A machine gun covers its drive: go by the orchard, or pin the gunner with fire while others get round him. Take the truck before the morning patrol comes. If it goes badly, withdraw behind the glider.
mission-glider-gun = Boone: There's our truck, and a gun on the drive. Even a miss rattles him. Keep firing until he's pinned, then we go round.
mission-glider-patrol = Reyes: That's the morning patrol, on the east road. We've been here too long.

mission-village = The village
mission-village-briefing = 6 June, noon. The road to the river runs through Sainte-Aure, and a mortar in the orchard behind its church is shelling that road. Across town, upstairs in the manor, the garrison keeps the plans of the river's defences. Silence the one, take the other, then clear the town. The main street leads straight to the square and its guards; the back lanes lead round them.
mission-village-mortar = Destroy the mortar
mission-village-plans = Take the plans from the manor
mission-village-clear = Clear the town
mission-village-start = Lt. Hale: Mortar to the north-west, manor to the north-east. We take them one at a time, and we stay together.
mission-village-blast = Tate: Bullets won't hurt that mortar. Get me a clear view of it, or lob a grenade.
mission-village-upstairs = Novak: That's the manor. One door on the drive, one at the side, and the plans are upstairs.
mission-village-silenced = Boone: That's the mortar done for. The road's safe.
mission-village-relief = Lt. Hale: They've wired the bridge to blow tonight. And there's a relief party on the north road. Clear the town!
mission-village-full-briefing = 6 June, noon. The road to the river runs through Sainte-Aure. A mortar in the orchard behind the church fires wherever its spotters point: leave the marked ground, and fell the men with radios. Upstairs in the manor, beside a sniper, lie the plans of the river's defences. Destroy the one and take the other; then you will be told to clear the town. A machine gun faces down the main street; the back lanes lead round it. Assault troops will be here within five rounds. The way out is the road behind you.
mission-village-orders = Lt. Hale: Mortar to the north-west, manor to the north-east. There are sentries in the square, so keep off the ground they watch, find cover, and don't bunch up.
mission-village-demolish = Tate: Bullets won't hurt that mortar. A rocket or a grenade will, or anyone can wreck it by hand.
mission-village-manor = Novak: That's the manor, and the plans are upstairs. If their sniper marks you, run or get out of his sight.
mission-village-plans-read = Lt. Hale: They've wired the bridge to blow tonight. Clear the town, and let's get there first.
mission-village-engines = Reyes: Engines on the north road. Assault troops, and they'll come at us under smoke.

mission-bridge = The bridge
mission-bridge-briefing = 6 June, dusk. The tanks from the beaches need the last stone bridge over the river, and the enemy has mined it. Two machine guns are dug in at its far end, and a marksman watches from the church tower. Cross behind smoke, or go round by the mill's footbridge to the west or the ford to the east. Disarm both charges and clear the far bank.
mission-bridge-span = Disarm the charges on the bridge
mission-bridge-abutment = Disarm the charges on the far bank
mission-bridge-clear = Clear the far bank
mission-bridge-start = Lt. Hale: Those guns are dug in facing the bridge, and they won't budge. Their sides are another matter.
mission-bridge-mill = Reyes: The mill's upstairs windows look right down the bridge. Put me up there.
mission-bridge-crossed = Doyle: We're over. Mind the tower, and the houses by the road.
mission-bridge-wires = Novak: Wires cut! But the whole bank knows we're here.
mission-bridge-full-briefing = 6 June, dusk. The tanks from the beaches need the last stone bridge over the river, and the enemy has mined it. Two machine guns sweep it from the far end, and a sniper watches from the church tower. Pin them and cross behind smoke, or take their flanks by the mill's footbridge to the west or the ford to the east. Disarm both charges and clear the far bank. Their sappers are due within five rounds, with a flamethrower. The way out is the road behind you.
mission-bridge-orders = Lt. Hale: Those guns will fire at anyone who moves in their arcs. Pin them, blind them, or take them from the side.
mission-bridge-sappers = Doyle: Sappers on the north road, and one has tanks on his back. Spread out, and don't let him close.

mission-lane = The sunken lane
mission-lane-briefing = 7 June, dawn. A column is making for the beaches down a sunken lane: a tank, a half-track with riflemen aboard, and a staff car. You have no armour, but the banks leave it no room, and it does not know that you are here. Wreck the tank from the side or mine its way, and the rest are trapped behind it. Nothing may reach the lane's west end. There is a spare rocket in the supply box. The way out is the orchard behind you.
mission-lane-column = Destroy the column before it gets through
mission-lane-through = Get through to the lane's west end
mission-lane-orders = Lt. Hale: Engines, to the east. Boone, get both mines into the lane. The rest of you, back to the pond: a hedge won't hide us.
mission-lane-armour = Tate: A rocket only scratches a tank's front. Let it come by, and I'll take its side. If I run out, anyone who starts a turn at its tail can wreck it by hand.
mission-lane-escaping = Reyes: They're nearly through!

mission-advance = The crossroads
mission-advance-briefing = 8 June, noon. The first tank is up from the beach, and the crossroads at Les Fresnes is in its way. Machine guns cover the open fields, and bullets cannot hurt it; but tank hunters wait behind the hedges, and one hit in the side will. Lead with the tank in the open, and with your men where the hedges close in. Take the crossroads and clear it. Enemy armour is expected from the north within six rounds. The way out is the road behind you.
mission-advance-crossroads = Take the crossroads
mission-advance-clear = Clear the hamlet
mission-advance-orders = Lt. Hale: Don't let Bulldog get ahead of us. A tank hunter can run out of the far hedge and wreck him in one turn. Anyone beside the jeep can climb aboard.
mission-advance-hunters = Boone: That hedge is where I'd lie with a Panzerfaust. Keep the tank well back of it until we've had a look.
mission-advance-tank = Reyes: Tank on the north road! Whoever shows his side first is finished.

mission-arena = Arena
mission-arena-briefing = Two equal squads on a mirrored field, under the same rules. Whoever holds the centre, with no enemy on it, wins.

mission-stick = The scattered stick
mission-stick-briefing = 6 June, one in the morning. The aircraft jinked as you jumped, and your stick has come down in three pairs, fields apart. Bring all six to the barn south of the road, alive; then you will be shown where the pathfinders' beacon lies unlit. In the dark a sentry notices little, but a lamp shows you from far off, and so does a shot. Search parties will be out within eight rounds. The way out is the orchard west of the barn.
mission-stick-gather = Gather all six at the barn
mission-stick-beacon = Light the beacon
mission-stick-landed = Nobody landed near anybody. Make for the barn, keep to the dark, and don't start a fight that two men can't finish.
mission-stick-lamp = Checkpoint, under the lamp. I can see them and they can't see me. Let's keep it that way.
mission-stick-gathered = That's everyone. The beacon is in the north-east field, with a guard post on top of it. Get set in the dark, and then all fire together.

mission-battery = The battery
mission-battery-briefing = 6 June, four in the morning. Three guns behind the wire are laid on the beach, and the boats come at dawn. Spike all three, and get back to the field that you start in. There are far more men here than you can fight at once, but most are round their fire. The gate is lit and has a machine gun; the wire is dark on the west side. It can be done with no shot fired. If the camp is roused, help will follow; the relief is due in twelve rounds in any case.
mission-battery-west = Spike the west gun
mission-battery-middle = Spike the middle gun
mission-battery-east = Spike the east gun
mission-battery-out = Withdraw to the south-west field
mission-battery-orders = Knives if you must, bullets if all else fails. One man can spike a gun, and the fewer who go in, the fewer there are to be seen.
mission-battery-sentry = One sentry, and he only looks one way. Come at him from behind, or leave him be; but don't end a turn at his elbow.
mission-battery-spiked = That's the last of them. Now out, the way we came.
mission-battery-roused = The camp's up! They'll have trucks here in minutes.
