action-call-reserves = Call reserves
action-call-reserves-help = Call for help, which comes in at the nearest edge of the map after the enemy's turn.
stock-calls = calls for reserves
zone-reserves = Reserves coming
zone-reserves-help = A sergeant's reserves come in here as this runs out, unless he has fallen by then.
refusal-no-way-in = The enemy is too near every way in.
