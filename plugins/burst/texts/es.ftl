perk-quick-trigger = Gatillo rápido
perk-quick-trigger-help = Puede disparar una ráfaga con cualquier arma de fuego.
action-burst = Ráfaga
action-burst-help = Dispara { $rounds } balas a un enemigo, cada una con un { $damage_share_percent } % del daño y un { $climb_percent } % menos de probabilidad que la anterior.
term-recoil = Retroceso
refusal-too-few-rounds = Quedan pocas balas para una ráfaga.
action-rake = Barrido
action-rake-help = Dispara { $rounds } balas a un enemigo, cada una con un { $climb_percent } % menos de probabilidad que la anterior. Acierte o no, deja clavado a casi cualquiera.
