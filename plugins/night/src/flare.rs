//! A signal pistol's flare, which lights the ground under it for both sides.

use crate::require_night;
use bocage_kit::prelude::*;

const WAITING: &str = "flare-reloading";

action! {
    "flare",
    struct Flare {
        range: u32,
        radius: u8,
        /// That it burns for, and until the next.
        turns: u32,
        wait: u32,
        noise: u32,
    }
}

impl Action for Flare {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (from, tile, field) = (cx.actor().at(), cx.tile(target)?, cx.field());
        let lands = field.is_surface(tile) && field.is_under_sky(tile) && cx.view().has_arc(from, tile);
        Refusal::unless(lands, "refusal-no-landing")?;
        Ok(Plan::new()
            .cue(Cue::face(tile))
            .cue(Cue::clip("signal"))
            .cue(Cue::sound("flare", from))
            .cue(Cue::arc("flare", from, tile))
            .effect(Effect::apply_status(cx.actor().id(), WAITING, self.wait))
            .effect(Effect::noise(from, self.noise))
            .effect(Effect::place_zone("flare-light", Area::disc(tile, self.radius), self.turns)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        require_night(cx).and(Refusal::unless(!cx.actor().has_status(WAITING), "refusal-flare-reloading"))
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
}

status! { "flare-reloading", struct Reloading {} }

impl Condition for Reloading {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

zone! { "flare-light", struct FlareLight {} }

impl Condition for FlareLight {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
