//! Uses a mission object, opens or shuts a door, or picks something up.

use bocage_kit::prelude::*;

action! {
    "interact",
    struct Interact {
        shuts_freely: bool,
    }
}

impl Action for Interact {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let tile = cx.tile(target)?;
        let plan = Plan::new().cue(Cue::face(tile)).cue(Cue::clip("interact")).cue(Cue::sound("interact", tile));
        // A door comes before what lies beyond it, so that loot never keeps one from being shut.
        match mission_object(cx, tile).or_else(|| door(cx, tile)) {
            Some(effect) if self.shuts_freely && shuts(cx, &effect) => Ok(plan.effect(effect).costing(0)),
            Some(effect) => Ok(plan.effect(effect)),
            None => Salvage::at(tile).after(plan, cx).map_err(|_| Refusal::new("refusal-nothing-to-use")),
        }
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        Some(cx.tiles_beside().map(Target::Tile).filter(|target| self.plan(cx, *target).is_ok()).collect())
    }
}

fn mission_object(cx: &Context, tile: Tile) -> Option<Effect> {
    let stands_there = |id: &_| cx.field().layout().prop(*id).is_some_and(|prop| prop.spot.contains(tile));
    let object = cx.view().usable_objects(cx.actor().side()).find(stands_there)?;
    cx.require_beside(tile).ok().map(|()| Effect::use_object(object))
}

/// A door is named by the tile on its far side.
fn door(cx: &Context, tile: Tile) -> Option<Effect> {
    let here = cx.actor().at();
    let between = |spot: Spot| tile != here && spot.contains(here) && spot.contains(tile);
    cx.field().doors().find(|(_, door)| between(door.spot)).map(|(id, _)| Effect::use_object(id))
}

fn shuts(cx: &Context, effect: &Effect) -> bool {
    matches!(effect, Effect::UseObject { prop, .. } if cx.field().prop_state(*prop) == PropState::Open)
}
