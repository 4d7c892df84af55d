action-take-cover = Take cover
action-take-cover-help = Press into cover through the enemy's turn. It is no help against a flank.
status-dug-in = Dug in
status-dug-in-help = Shots that his cover faces are { $chance_percent }% less likely to hit.
refusal-no-cover = There is no cover here.
refusal-already-dug-in = Already dug in.
