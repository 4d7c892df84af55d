mission-untitled = Battle

# `ID-briefing` is that of the edition for `basic`, and of old saves.
mission-glider = The glider
mission-glider-briefing = 6 June 1944, first light. Your glider has come down hard in the wrong field, miles from the rest of the company. Beyond the hedges to the north-east is a farm, with a truck in its yard and a few sentries who have not yet seen you. Go by the orchard or by the wheat, get round their cover, and take that truck.
mission-glider-clear = Clear the lane and the farm
mission-glider-truck = Take the truck
mission-glider-landed = All six in one piece, and only the cows saw us. The lane is through the gap to the north.
mission-glider-roadblock = There's a roadblock up the lane, facing this way. A hole in the east hedge would take us round behind it.
mission-glider-orchard = This orchard runs right up to the back of the farmyard.
mission-glider-farm = There's our truck. They'll be watching the drive, so stay by the walls.
mission-glider-taken = Keys are in it, and the tank's half full.
mission-glider-full-briefing = 6 June 1944, first light. Your glider has come down in the wrong field, miles from the company. To the north-east is a farm with a truck in its yard, and sentries who have not yet seen you. A machine gun covers its drive: go by the orchard, or pin the gunner with fire while others get round him. Take the truck before the morning patrol comes. If it goes badly, withdraw behind the glider.
mission-glider-gun = There's our truck, and a gun on the drive. Even a miss rattles him. Keep firing until he's pinned, then we go round.
mission-glider-patrol = That's the morning patrol, on the east road. We've been here too long.

mission-village = The village
mission-village-briefing = Noon. The road to the river runs through Sainte-Marie-du-Mont, and a mortar in the orchard behind its church is shelling that road. Across town, upstairs in the manor, the garrison keeps the plans of the river's defences. Silence the one, take the other, then clear the town. The main street leads straight to the square and its guards; the back lanes lead round them.
mission-village-mortar = Destroy the mortar
mission-village-plans = Take the plans from the manor
mission-village-clear = Clear the town
mission-village-start = Mortar to the north-west, manor to the north-east. We take them one at a time, and we stay together.
mission-village-blast = Bullets won't hurt that mortar. Get me a clear view of it, or lob a grenade.
mission-village-upstairs = That's the manor. One door on the drive, one at the side, and the plans are upstairs.
mission-village-silenced = That's the mortar done for. The road's safe.
mission-village-relief = They've wired the bridge to blow tonight. And there's a relief party on the north road. Clear the town!
mission-village-full-briefing = Noon. The road to the river runs through Sainte-Marie-du-Mont. A mortar in the orchard behind the church fires wherever its spotters point: leave the marked ground, and fell the men with radios. Upstairs in the manor, beside a sniper, lie the plans of the river's defences. Destroy the one and take the other; then you will be told to clear the town. A machine gun faces down the main street; the back lanes lead round it. Assault troops will be here within five rounds. The way out is the road behind you.
mission-village-orders = Mortar to the north-west, manor to the north-east. There are sentries in the square, so keep off the ground they watch, find cover, and don't bunch up.
mission-village-demolish = Bullets won't hurt that mortar. A rocket or a grenade will, or anyone can wreck it by hand.
mission-village-manor = That's the manor, and the plans are upstairs. Watch the windows.
mission-village-plans-read = They've wired the bridge to blow tonight. Clear the town, and let's get there first.
mission-village-engines = Engines on the north road. Assault troops, and they'll come at us under smoke.

mission-bridge = The bridge
mission-bridge-briefing = Dusk. The tanks from the beaches need the last stone bridge over the river, and the enemy has mined it. Two machine guns are dug in at its far end, and a marksman watches from the church tower. Cross behind smoke, or go round by the mill's footbridge to the west or the ford to the east. Disarm both charges and clear the far bank.
mission-bridge-span = Disarm the charges on the bridge
mission-bridge-abutment = Disarm the charges on the far bank
mission-bridge-clear = Clear the far bank
mission-bridge-start = Those guns are dug in facing the bridge, and they won't budge. Their sides are another matter.
mission-bridge-mill = The mill's upstairs windows look right down the bridge. Put me up there.
mission-bridge-crossed = We're over. Mind the tower, and the houses by the road.
mission-bridge-wires = Wires cut! But the whole bank knows we're here.
mission-bridge-full-briefing = Dusk. The tanks from the beaches need the last stone bridge over the river, and the enemy has mined it. Two machine guns sweep it from the far end, and a sniper watches from the church tower. Pin them and cross behind smoke, or take their flanks by the mill's footbridge to the west or the ford to the east. Disarm both charges and clear the far bank. Their sappers are due within five rounds, with a flamethrower. The way out is the road behind you.
mission-bridge-orders = Those guns will fire at anyone who moves in their arcs. Pin them, blind them, or take them from the side.
mission-bridge-sappers = Sappers on the north road, and one has tanks on his back. Spread out, and don't let him close.

mission-lane = The sunken lane
mission-lane-briefing = Dawn. A column is making for the beaches down a sunken lane: a tank, a half-track with riflemen aboard, and a staff car. You have no armour, but the banks leave it no room, and it does not know that you are here. Wreck the tank from the side or mine its way, and the rest are trapped behind it. Nothing may reach the lane's west end. There is a spare rocket in the supply box. The way out is the orchard behind you.
mission-lane-column = Destroy the column before it gets through
mission-lane-through = Get through to the lane's west end
mission-lane-orders = Engines, to the east. Whoever has the mines, get both into the lane. The rest of you, back to the pond: a hedge won't hide us.
mission-lane-armour = A rocket only scratches a tank's front. Let it come by, and I'll take its side. If I run out, anyone who starts a turn at its tail can wreck it by hand.
mission-lane-escaping = They're nearly through!

mission-advance = The crossroads
mission-advance-briefing = Noon. The first tank is up from the beach, and the crossroads at Les Forges is in its way. Machine guns cover the open fields, and bullets cannot hurt it; but tank hunters wait behind the hedges, and one hit in the side will. Lead with the tank in the open, and with your men where the hedges close in. Take the crossroads and clear it. Enemy armour is expected from the north within six rounds. The way out is the road behind you.
mission-advance-crossroads = Take the crossroads
mission-advance-clear = Clear the hamlet
mission-advance-orders = Don't let Bulldog get ahead of us. A tank hunter can run out of the far hedge and wreck him in one turn. Anyone beside the jeep can climb aboard.
mission-advance-hunters = That hedge is where I'd lie with a Panzerfaust. Keep the tank well back of it until we've had a look.
mission-advance-tank = Tank on the north road! Whoever shows his side first is finished.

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
mission-battery-briefing = Four in the morning. Three guns behind the wire are laid on the beach, and the boats come at dawn. Spike all three, and get back to the field that you start in. There are far more men here than you can fight at once, but most are round their fire. The gate is lit and has a machine gun; the wire is dark on the west side. It can be done with no shot fired. If the camp is roused, help will follow; the relief is due in twelve rounds in any case.
mission-battery-west = Spike the west gun
mission-battery-middle = Spike the middle gun
mission-battery-east = Spike the east gun
mission-battery-out = Withdraw to the south-west field
mission-battery-orders = Knives if you must, bullets if all else fails. One man can spike a gun, and the fewer who go in, the fewer there are to be seen.
mission-battery-sentry = One sentry, and he only looks one way. Come at him from behind, or leave him be; but don't end a turn at his elbow.
mission-battery-spiked = That's the last of them. Now out, the way we came.
mission-battery-roused = The camp's up! They'll have trucks here in minutes.

mission-junction = Hold the junction
mission-junction-briefing = Dawn. Five roads meet at Neuville, and whoever has the junction has the way south. You are there first. The enemy is coming from the north, down the road and through the orchard, and more will follow by the east lane. Keep him out of the junction, with one of your own in it, for seven rounds. If he has it to himself for two, it is lost. There is time to take up good ground, and no more.
mission-junction-hold = Hold the junction for seven rounds running, with no enemy on it
mission-junction-take = Take the junction
mission-junction-orders = One man stays in the junction, whatever happens. The rest, find a wall that faces north, and go on overwatch.
mission-junction-flank = More of them, on the east lane! They're behind our wall.

mission-rescue = The pilot
mission-rescue-briefing = Dusk. A glider pilot lies hurt in the mill yard across the marsh, and his guards mean to move him tonight. Get a medic to him or carry him, and bring him to the landing in the south-west. The causeway is short and watched; the stepping stones to the north are long and are not. An escort comes for him in seven rounds.
mission-rescue-pilot = Bring the pilot to the landing
mission-rescue-find = Reach the pilot in the mill yard
mission-rescue-orders = He's in the mill yard, and he can't walk. No grenades near him.
mission-rescue-found = There he is. Get him on his feet, and back to the boat.
mission-rescue-escort = That's his escort, on the east road.

mission-prisoner = The major
mission-prisoner-briefing = Night. A staff major is sleeping at the manor farm, and he knows where the counter-attack will fall. Take him alive: pin him with fire and get a man beside him, with no steady friend of his near, or wound him and stand over him. The gate is lit; the orchard wall has a gap. His car leaves at the end of round twelve.
mission-prisoner-major = Take the major alive
mission-prisoner-maps = Take his maps
mission-prisoner-orders = He's no use to us dead. Deal with his guards first, and then frighten him.
mission-prisoner-seen = That's him, by the map table.

mission-steeple = The snipers
mission-steeple-briefing = Noon. Three snipers in the ruins of Saint-Côme have shut the road since dawn. Each marks a man one turn and fires the next, so whoever is marked must run, or get out of sight, or have the sniper pinned. Work up through the graveyard, or along the gardens to the south. An ambulance convoy uses the road after round fourteen, cleared or not.
mission-steeple-snipers = Silence the three snipers
mission-steeple-orders = They'll be upstairs, with a long view. Nobody stands still once he's marked.
mission-steeple-last = One left. Don't get careless now.

mission-courier = The courier
mission-courier-briefing = Dawn. A signals officer has the new codes, and the regiment that needs them is on the far side of the enemy's picket line. Bring him to the wood in the north-east, alive. The wheat is quick and open, and the stream's bank is slow and hidden. A patrol is on your trail, and will be here in five rounds.
mission-courier-wood = Bring the courier to the wood
mission-courier-orders = The courier walks in the middle, and last of all into any gap.
mission-courier-behind = Patrol behind us! Keep him moving.

mission-rearguard = The rearguard
mission-rearguard-briefing = Dusk. Graignes is burning, and you are the last ones in it. Get at least four men out by the marsh path in the west. A picket has already slipped round to block the way, by the road bridge and by the eel weir south of it, and the main body is close behind you, with more every few rounds. You cannot beat them all. Do not try.
mission-rearguard-out = Withdraw at least four men by the marsh path
mission-rearguard-orders = West, and don't stop. Break the picket at one crossing, and put smoke behind us.
mission-rearguard-behind = Here they come, out of the village!

mission-streets = House to house
mission-streets-briefing = Noon. The enemy runs the defence of Carentan by two radios, upstairs in the inn and in the guardhouse across the street. Cut off both. A machine gun sweeps the street, so go through the houses: each has a back door, and a ground-floor window can be climbed. He has called for help, and it will be here in six rounds.
mission-streets-inn = Cut off the radio in the inn
mission-streets-guardhouse = Cut off the radio in the guardhouse
mission-streets-orders = Keep out of the street. Have someone ready to fire before you open a door.
mission-streets-help = They've called for help. Pioneers, at the east end!

mission-strongpoint = The strongpoint
mission-strongpoint-briefing = Dawn. Two concrete bunkers at Azeville cover the road north, and no shell has marked them. Their ammunition lies in the yard between them: set a charge on each stack. The front is bare ground, cratered and swept by two machine guns. The drainage ditch on the south side comes out behind the wire. Their reserve is seven rounds away.
mission-strongpoint-north = Set a charge on the north stack
mission-strongpoint-south = Set a charge on the south stack
mission-strongpoint-orders = Smoke the guns, or take the ditch. Those shells are in steel cases: someone has to walk up and put the charge in.
mission-strongpoint-reserve = Their reserve's on the east road. Finish it!

mission-ridge = The counter-attack
mission-ridge-briefing = Dawn. The enemy has found armour for one last push at Carentan, and your hedge is all that lies in its way. His men are forming up in the fields to the west, and a half-track and a tank will follow by the road. Destroy both before either reaches the town road behind you. Strike while they gather, or dig in along the sunken lane; one of our own tanks is promised for round four. Spare rockets lie by the farm.
mission-ridge-armour = Destroy the tank and the half-track
mission-ridge-through = The armour has broken through to the town.
mission-ridge-orders = This is the last of it. Their men first, and keep the rockets for the armour's sides.
mission-ridge-engines = Engines on the west road!
mission-ridge-friend = That one's ours! Keep the tank hunters off it.
