//! A canister whose cloud blocks sight.

use bocage_kit::prelude::*;

const STOCK: &str = "smoke";

action! {
    "smoke",
    struct Smoke {
        range: u32,
        radius: u8,
        turns: u32,
    }
}

impl Action for Smoke {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let tile = cx.tile(target)?;
        Ok(Throw::new("toss", "canister")
            .to(cx, tile)?
            .cue(Cue::sound("hiss", tile))
            .effect(Effect::change_stock(cx.actor().id(), STOCK, -1))
            .effect(Effect::place_zone("smoke", Area::square(tile, self.radius), self.turns)))
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(STOCK)
    }
}

zone! {
    "smoke",
    struct Cloud {}
}

impl Condition for Cloud {
    fn blocks_sight(&self) -> bool {
        true
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
