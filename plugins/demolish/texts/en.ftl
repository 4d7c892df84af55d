action-demolish = Demolish
action-demolish-help = Wreck by hand something adjacent that a blast would break, or a wreck. From behind, a whole turn wrecks a vehicle.
refusal-nothing-to-wreck = Nothing within reach there can be wrecked.
refusal-needs-rear = A vehicle is demolished from behind.
refusal-whole-turn = That takes a whole turn.
