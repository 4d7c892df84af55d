//! A hand grenade, thrown over cover and walls.

use bocage_kit::prelude::*;

const STOCK: &str = "grenades";

action! {
    "grenade",
    struct Grenade {
        range: u32,
        damage: u32,
        radius: u8,
        noise: u32,
        round_share: f64,
        cover_share: f64,
    }
}

impl Action for Grenade {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let tile = cx.tile(target)?;
        let throw = Throw::new("throw", "grenade").to(cx, tile)?;
        let throw = throw.effect(Effect::change_stock(cx.actor().id(), STOCK, -1));
        Blast::new(self.damage, self.radius, self.noise)
            .fading(self.round_share, self.cover_share)
            .after(throw, cx, tile)
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(STOCK)
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
}
