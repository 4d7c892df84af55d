//! One silent blow that fells an adjacent enemy.

use bocage_kit::prelude::*;

action! {
    "melee",
    struct Melee {}
}

impl Action for Melee {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?;
        cx.require_beside(enemy.at())?;
        Ok(Plan::new()
            .cue(Cue::face(enemy.at()))
            .cue(Cue::clip("stab"))
            .cue(Cue::sound("knife", enemy.at()))
            .effect(Effect::damage(enemy.id(), cx.view().rules().full_health())))
    }
}
