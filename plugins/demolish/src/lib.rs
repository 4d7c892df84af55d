//! Wrecks a destructible prop or a vehicle by hand, so that no mission is lost for want of explosives.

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
        let work = Plan::new()
            .cue(Cue::face(tile))
            .cue(Cue::clip("dig"))
            .cue(Cue::sound("impact", tile))
            .cue(Cue::particles("dust", tile));
        if let Some(vehicle) =
            cx.view().standing_at(tile).filter(|it| it.is_vehicle() && it.side() != cx.actor().side())
        {
            cx.require_beside(tile)?;
            Refusal::unless(vehicle.arc_at(here) == HullArc::Rear, "refusal-needs-rear")?;
            Refusal::unless(cx.actor().ap() >= cx.view().stat(cx.actor(), Stat::ACTION_POINTS), "refusal-whole-turn")?;
            let charge =
                work.cue(Cue::particles("explosion", tile)).effect(Effect::take_out(vehicle.id(), UnitState::Dead));
            return Ok(charge.effect(Effect::noise(tile, self.noise)));
        }
        // An edge is named by the tile on its far side.
        let is_at_hand = |prop: &Prop| match prop.spot {
            Spot::Edge(..) => tile != here && prop.spot.contains(here),
            _ => cx.require_beside(tile).is_ok() || here.side_toward(tile).is_some() && prop.cover == Cover::Wall,
        };
        // A wreck may block the only way.
        let is_wreck = |prop: &Prop| prop.look.as_ref().is_some_and(|look| look.prefab.contains("/wreck-"));
        let found =
            cx.field().props_at(tile).filter(|(_, prop)| (prop.destructible || is_wreck(prop)) && is_at_hand(prop));
        let is_wanted = |id: PropId| cx.view().wants(cx.actor().side()).any(|(_, want)| want == Want::Destroy(id));
        let (prop, _) =
            found.min_by_key(|(id, _)| !is_wanted(*id)).ok_or_else(|| Refusal::new("refusal-nothing-to-wreck"))?;
        Ok(work.effect(Effect::remove_prop(prop)).effect(Effect::noise(tile, self.noise)))
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        Some(cx.tiles_beside().map(Target::Tile).filter(|target| self.plan(cx, *target).is_ok()).collect())
    }
}
