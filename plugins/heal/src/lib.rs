//! Bandages an adjacent ally, or the medic's own wounds.

use bocage_kit::prelude::*;

action! {
    "heal",
    struct Heal {
        health: u32,
        spends: String,
    }
}

impl Action for Heal {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let patient = cx.unit(target)?;
        cx.require_beside(patient.at())?;
        let lost = cx.view().full_health(patient).saturating_sub(patient.health());
        Refusal::unless(lost > 0, "refusal-unhurt")?;
        let spent = (!self.spends.is_empty()).then(|| Effect::change_stock(cx.actor().id(), &self.spends, -1));
        Ok(spent
            .into_iter()
            .fold(Plan::new(), Plan::effect)
            .cue(Cue::face(patient.at()))
            .cue(Cue::clip("bandage"))
            .cue(Cue::sound("bandage", patient.at()))
            .cue(Cue::particles("mend", patient.at()))
            .effect(Effect::heal(patient.id(), self.health.min(lost))))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        if self.spends.is_empty() { Ok(()) } else { cx.require_stock(&self.spends) }
    }
}
