//! Holds one shot for the first enemy seen moving during the enemy's turn.

use bocage_kit::prelude::*;

const ACTION: &str = "overwatch";
const STATUS: &str = "overwatch";

action! {
    "overwatch",
    struct Overwatch {
        turns: u32,
    }
}

impl Action for Overwatch {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let watcher = cx.actor();
        let enemies = cx.view().standing(watcher.side().opponent()).map(Unit::at);
        let nearest = enemies.min_by_key(|tile| tile.distance(watcher.at()));
        Ok(nearest
            .map_or_else(Plan::new, |tile| Plan::new().cue(Cue::face(tile)))
            .cue(Cue::clip("watch"))
            .effect(Effect::apply_status(watcher.id(), STATUS, self.turns)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(!cx.actor().has_status(STATUS), "refusal-already-watching")?;
        Gunshot::ready(cx)
    }
}

status! {
    "overwatch",
    struct Watching {
        range: u32,
        /// Added to the chance to hit.
        chance: f64,
    }
}

impl Condition for Watching {
    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        let Event::Stepped { unit, .. } = event else { return None };
        let (watcher, mover) = (cx.actor(), cx.view().unit(*unit)?);
        let on_the_move = mover.side() != watcher.side() && mover.side() == cx.view().turn() && mover.is_standing();
        if !on_the_move || watcher.at().distance(mover.at()) > self.range {
            return None;
        }
        let shot = Gunshot::new().aim(Aim::default().term("term-overwatch", self.chance)).at(cx, mover).ok()?;
        Some(shot.effect(Effect::remove_status(watcher.id(), STATUS)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(self.range)
    }

    /// The watcher must keep a loaded weapon in hand that he could have taken up the watch with.
    fn lasts(&self, cx: &Context) -> bool {
        cx.view().actions(cx.actor()).any(|action| action.id() == ACTION) && Gunshot::ready(cx).is_ok()
    }
}
