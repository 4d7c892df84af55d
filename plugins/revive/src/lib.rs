//! Gets an adjacent downed ally back on their feet.

use bocage_kit::prelude::*;

const REVIVED: &str = "revived";

action! {
    "revive",
    struct Revive {
        health: u32,
        once: bool,
    }
}

impl Action for Revive {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let downed = cx.unit(target)?;
        cx.require_beside(downed.at())?;
        Refusal::unless(has_room(cx, downed.at()), "refusal-no-room")?;
        Refusal::unless(!downed.has_status(REVIVED), "refusal-revived-before")?;
        let is_last = self.once && cx.view().rules().status(REVIVED).is_ok();
        let mark = is_last.then(|| Effect::apply_status(downed.id(), REVIVED, Effect::FOR_GOOD));
        let lift = Plan::new()
            .cue(Cue::face(downed.at()))
            .cue(Cue::clip("lift"))
            .cue(Cue::sound("bandage", downed.at()))
            .cue(Cue::particles("mend", downed.at()))
            .effect(Effect::revive(downed.id(), self.health));
        Ok(mark.into_iter().fold(lift, Plan::effect))
    }
}

status! { "revived", struct Revived {} }

impl Condition for Revived {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

fn has_room(cx: &Context, tile: Tile) -> bool {
    let is_free = |tile| tile != cx.actor().at() && cx.view().standing_at(tile).is_none();
    is_free(tile) || cx.field().reach(tile, u32::MAX).tiles().any(|(tile, _)| is_free(tile))
}
