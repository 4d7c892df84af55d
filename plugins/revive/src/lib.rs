//! Gets an adjacent downed ally back on their feet.

use bocage_kit::prelude::*;

action! {
    "revive",
    struct Revive {
        health: u32,
    }
}

impl Action for Revive {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let downed = cx.unit(target)?;
        cx.require_beside(downed.at())?;
        Refusal::unless(has_room(cx, downed.at()), "refusal-no-room")?;
        Ok(Plan::new()
            .cue(Cue::face(downed.at()))
            .cue(Cue::clip("lift"))
            .cue(Cue::sound("bandage", downed.at()))
            .cue(Cue::particles("mend", downed.at()))
            .effect(Effect::revive(downed.id(), self.health)))
    }
}

fn has_room(cx: &Context, tile: Tile) -> bool {
    let is_free = |tile| tile != cx.actor().at() && cx.view().standing_at(tile).is_none();
    is_free(tile) || cx.field().reach(tile, u32::MAX).tiles().any(|(tile, _)| is_free(tile))
}
