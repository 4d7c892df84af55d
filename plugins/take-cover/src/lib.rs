//! A soldier presses into his cover, and is harder to hit from the side that it faces.

use bocage_kit::prelude::*;

const DUG_IN: &str = "dug-in";

action! {
    "take-cover",
    struct TakeCover {
        turns: u32,
    }
}

impl Action for TakeCover {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        Refusal::unless(cx.field().best_cover(cx.actor().at()).is_some(), "refusal-no-cover")?;
        Refusal::unless(!cx.actor().has_status(DUG_IN), "refusal-already-dug-in")?;
        let rustle = Plan::new().cue(Cue::sound("rustle", cx.actor().at()));
        Ok(rustle.effect(Effect::apply_status(cx.actor().id(), DUG_IN, self.turns)))
    }
}

status! {
    "dug-in",
    struct DugIn {
        chance: f64,
    }
}

impl Condition for DugIn {
    fn chance_to_be_hit(&self, cx: &Context, shooter: &Unit) -> f64 {
        cx.field().protection(cx.actor().at(), shooter.at()).facing_cover().map_or(0.0, |_| self.chance)
    }

    fn lasts(&self, cx: &Context) -> bool {
        cx.field().best_cover(cx.actor().at()).is_some()
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
