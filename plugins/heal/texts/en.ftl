action-heal = Heal
action-heal-help = Restore { $health } health to an adjacent ally, or to the medic. Bandages never run out.
refusal-unhurt = That soldier is unhurt.
