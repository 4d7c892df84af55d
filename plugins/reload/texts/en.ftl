action-reload = Reload
action-reload-help = Refill the weapon.
refusal-weapon-full = The weapon is already full.
