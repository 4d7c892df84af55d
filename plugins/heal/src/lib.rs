//! Bandages an adjacent ally, or the medic's own wounds.

use bocage_kit::prelude::*;

action! {
    "heal",
    struct Heal {
        health: u32,
    }
}

impl Action for Heal {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let patient = cx.unit(target)?;
        cx.require_beside(patient.at())?;
        let lost = cx.view().rules().full_health().saturating_sub(patient.health());
        Refusal::unless(lost > 0, "refusal-unhurt")?;
        Ok(Plan::new()
            .cue(Cue::face(patient.at()))
            .cue(Cue::clip("bandage"))
            .cue(Cue::sound("bandage", patient.at()))
            .cue(Cue::particles("mend", patient.at()))
            .effect(Effect::heal(patient.id(), self.health.min(lost))))
    }
}
