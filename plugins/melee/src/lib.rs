//! One silent blow that fells an adjacent enemy.

use bocage_kit::prelude::*;

action! {
    "melee",
    struct Melee {
        damage: u32,
    }
}

impl Action for Melee {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?;
        cx.require_beside(enemy.at())?;
        let is_helpless = cx.view().conditions_on(enemy).any(|held| held.has_tag("helpless"));
        let fells = self.damage == 0 || enemy.is_calm() || is_helpless;
        Ok(Plan::new()
            .cue(Cue::face(enemy.at()))
            .cue(Cue::clip("stab"))
            .cue(Cue::sound("knife", enemy.at()))
            .effect(Effect::damage(enemy.id(), if fells { cx.view().full_health(enemy) } else { self.damage })))
    }
}
