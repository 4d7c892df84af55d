//! A low wall of sandbags on one side of a soldier's tile, which he can also take up again.

use bocage_kit::prelude::*;

const STOCK: &str = "sandbags";
const PREFAB: &str = "sandbag-wall";

asset!("icons/digger.png");

action! {
    "sandbags",
    struct Build {}
}

impl Action for Build {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (here, beyond) = (cx.actor().at(), cx.tile(target)?);
        let side = here.side_toward(beyond).ok_or_else(|| Refusal::new("refusal-needs-side"))?;
        let edge = Spot::Edge(here, side);
        Refusal::unless(
            cx.field().cover_toward(here, side).is_none() && cx.field().has_room_for(edge),
            "refusal-has-cover",
        )?;
        let mut wall = Prop::new(edge, Cover::Half).shown_as(PREFAB);
        (wall.passage, wall.destructible) = (Passage::Vault, true);
        Ok(work(beyond).effect(Effect::change_stock(cx.actor().id(), STOCK, -1)).effect(Effect::place_prop(wall)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.require_stock(STOCK)
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(1)
    }
}

action! {
    "dismantle",
    struct Dismantle {}
}

impl Action for Dismantle {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (here, beyond) = (cx.actor().at(), cx.tile(target)?);
        let is_ours = |wall: &Prop| wall.look.as_ref().is_some_and(|look| look.prefab.contains(PREFAB));
        let between =
            cx.field().props_at(here).find(|(_, it)| beyond != here && it.spot.contains(beyond) && is_ours(it));
        let (wall, _) = between.ok_or_else(|| Refusal::new("refusal-no-sandbags"))?;
        Ok(work(beyond).effect(Effect::remove_prop(wall)).effect(Effect::change_stock(cx.actor().id(), STOCK, 1)))
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(1)
    }
}

fn work(tile: Tile) -> Plan {
    Plan::new().cue(Cue::face(tile)).cue(Cue::clip("dig")).cue(Cue::sound("dig", tile))
}
