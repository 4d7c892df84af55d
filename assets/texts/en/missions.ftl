mission-untitled = Skirmish
mission-glider = The glider
mission-glider-briefing = 6 June 1944, first light. Your glider has come down hard in the wrong field, miles from the rest of the company. Beyond the hedges to the north-east is a farm, with a truck in its yard and a few sentries who have not yet seen you. Use the hedgerows, get round their cover, and take that truck.
mission-glider-clear = Clear the lane and the farm
mission-glider-truck = Take the truck
mission-arena = Arena
mission-arena-briefing = Two equal squads on a mirrored field, under the same rules. Whoever holds the centre, with no enemy on it, wins.
