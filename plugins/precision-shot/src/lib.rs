//! A slow shot through a scope, which reaches further and loses less to distance.

use bocage_kit::prelude::*;

action! {
    "precision-shot",
    struct PrecisionShot {
        range: u32,
        /// What is left of the distance term.
        distance_share: f64,
        chance: f64,
    }
}

impl Action for PrecisionShot {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let aim = Aim::default().scale_distance(self.distance_share).term("action-precision-shot", self.chance);
        Gunshot::new().aim(aim).clip(Cue::clip("snipe")).at(cx, cx.unit(target)?)
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        Some(Gunshot::range(cx, self.range))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Gunshot::ready(cx)
    }
}
