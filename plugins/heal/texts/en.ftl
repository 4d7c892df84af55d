action-heal = Heal
action-heal-help =
    { $spends ->
        [none] Restore { $health } health to an adjacent ally, or to the medic. Bandages never run out.
       *[other] Use a dressing to restore { $health } health to an adjacent ally, or to the medic.
    }
refusal-unhurt = That soldier is unhurt.
