action-move = Move
action-move-help = Run to a tile. End beside cover that faces the enemy.
refusal-already-there = Already there.
refusal-blocked = Nobody can stand there.
refusal-occupied = Someone is standing there.
refusal-too-far = Too far for one move.
