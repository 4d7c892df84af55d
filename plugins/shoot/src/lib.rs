//! One aimed shot with a firearm.

use bocage_kit::prelude::*;

action! {
    "shoot",
    struct Shoot {
        range: u32,
    }
}

impl Action for Shoot {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        Gunshot::new().at(cx, cx.unit(target)?)
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Gunshot::ready(cx)
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        Some(Gunshot::range(cx, self.range))
    }
}
