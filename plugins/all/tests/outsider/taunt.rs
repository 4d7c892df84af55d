//! An action and a status that nothing else in the repository has heard of.

use bocage_kit::prelude::*;

action! {
    "taunt" in "tests/outsider",
    struct Taunt {
        range: u32,
        turns: u32,
    }
}

impl Action for Taunt {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let rattle = Effect::apply_status(cx.unit(target)?.id(), "rattled", self.turns);
        Ok(Plan::new().cue(Cue::clip("signal")).effect(rattle))
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
}

status! {
    "rattled" in "tests/outsider",
    struct Rattled {
        chance: f64,
    }
}

impl Condition for Rattled {
    fn chance_to_hit(&self, _: &Context, _: &Unit) -> f64 {
        self.chance
    }
}
