//! A rocket, which carries a blast along a line of sight.

use bocage_kit::prelude::*;

action! {
    "rocket",
    struct Rocket {
        range: u32,
        damage: u32,
        radius: u8,
        noise: u32,
        round_share: f64,
        cover_share: f64,
    }
}

impl Action for Rocket {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (from, to) = (cx.actor().at(), cx.tile(target)?);
        cx.require_sight(to)?;
        let launch = Plan::new()
            .cue(Cue::face(to))
            .cue(Cue::clip("launch"))
            .cue(Cue::sound("rocket", from))
            .cue(Cue::particles("dust", from))
            .cue(Cue::straight("rocket", from, to))
            .effect(Effect::change_stock(cx.actor().id(), Item::AMMO, -1))
            .effect(Effect::noise(from, self.noise));
        Blast::new(self.damage, self.radius, self.noise)
            .fading(self.round_share, self.cover_share)
            .after(launch, cx, to)
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(Item::AMMO)
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        Some(Gunshot::range(cx, self.range))
    }
}
