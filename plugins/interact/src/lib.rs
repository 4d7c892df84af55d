//! Uses a mission object, opens or shuts a door, or picks something up.

use bocage_kit::prelude::*;

action! {
    "interact",
    struct Interact {}
}

impl Action for Interact {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let tile = cx.tile(target)?;
        let effect = mission_object(cx, tile).or_else(|| pickup(cx, tile)).or_else(|| door(cx, tile));
        let effect = effect.ok_or_else(|| Refusal::new("refusal-nothing-to-use"))?;
        Ok(Plan::new().cue(Cue::face(tile)).cue(Cue::clip("interact")).cue(Cue::sound("interact", tile)).effect(effect))
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        let here = cx.actor().at();
        let beside = cx.field().tiles_within(here, 2).filter(|tile| tile.touches(here)).map(Target::Tile);
        Some(beside.filter(|target| self.plan(cx, *target).is_ok()).collect())
    }
}

fn mission_object(cx: &Context, tile: Tile) -> Option<Effect> {
    let stands_there = |id: &_| cx.field().layout().prop(*id).is_some_and(|prop| prop.spot.contains(tile));
    let object = cx.view().usable_objects(cx.actor().side()).find(stands_there)?;
    cx.require_beside(tile).ok().map(|()| Effect::use_object(object))
}

fn pickup(cx: &Context, tile: Tile) -> Option<Effect> {
    let item = cx.view().items(Holder::Ground(tile)).first()?;
    let effect = Effect::move_item(item.kind(), Holder::Ground(tile), Holder::Unit(cx.actor().id()));
    cx.require_beside(tile).ok().map(|()| effect)
}

/// A door is named by the tile on its far side.
fn door(cx: &Context, tile: Tile) -> Option<Effect> {
    let here = cx.actor().at();
    let between = |spot: Spot| tile != here && spot.contains(here) && spot.contains(tile);
    cx.field().doors().find(|(_, door)| between(door.spot)).map(|(id, _)| Effect::use_object(id))
}
