//! Takes what lies on a tile within reach.

use bocage_kit::prelude::*;

action! {
    "pick-up",
    struct PickUp {}
}

impl Action for PickUp {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let tile = cx.tile(target)?;
        let stoop = Plan::new().cue(Cue::face(tile)).cue(Cue::clip("interact")).cue(Cue::sound("rustle", tile));
        Salvage::at(tile).after(stoop, cx)
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        let heaps = cx.tiles_beside().filter(|tile| !cx.view().items(Holder::Ground(*tile)).is_empty());
        Some(heaps.map(Target::Tile).filter(|target| self.plan(cx, *target).is_ok()).collect())
    }
}
