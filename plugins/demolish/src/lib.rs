//! Wrecks a destructible prop by hand, so that no mission is lost for want of explosives.

use bocage_kit::prelude::*;

action! {
    "demolish",
    struct Demolish {
        noise: u32,
    }
}

impl Action for Demolish {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (here, tile) = (cx.actor().at(), cx.tile(target)?);
        // An edge is named by the tile on its far side.
        let is_at_hand = |prop: &Prop| match prop.spot {
            Spot::Edge(..) => tile != here && prop.spot.contains(here),
            _ => cx.require_beside(tile).is_ok() || here.side_toward(tile).is_some() && prop.cover == Cover::Wall,
        };
        let found = cx.field().props_at(tile).filter(|(_, prop)| prop.destructible && is_at_hand(prop));
        let is_wanted = |id: PropId| cx.view().wants(cx.actor().side()).any(|(_, want)| want == Want::Destroy(id));
        let (prop, _) =
            found.min_by_key(|(id, _)| !is_wanted(*id)).ok_or_else(|| Refusal::new("refusal-nothing-to-wreck"))?;
        Ok(Plan::new()
            .cue(Cue::face(tile))
            .cue(Cue::clip("dig"))
            .cue(Cue::sound("impact", tile))
            .cue(Cue::particles("dust", tile))
            .effect(Effect::remove_prop(prop))
            .effect(Effect::noise(tile, self.noise)))
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        Some(cx.tiles_beside().map(Target::Tile).filter(|target| self.plan(cx, *target).is_ok()).collect())
    }
}
