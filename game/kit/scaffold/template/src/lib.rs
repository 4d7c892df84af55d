//! Does a little sure damage to an enemy in sight.

use bocage_kit::prelude::*;

action! {
    "flare",
    struct FlareAction {
        range: u32,
        damage: u32,
    }
}

impl Action for FlareAction {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?;
        cx.require_sight(enemy.at())?;
        Ok(Plan::new()
            .cue(Cue::face(enemy.at()))
            .cue(Cue::clip("signal"))
            .cue(Cue::straight("tracer", cx.actor().at(), enemy.at()))
            .effect(Effect::damage(enemy.id(), self.damage)))
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
}
