//! Whoever is calm until he is attacked, or hears the attack, only runs for cover in his first turn.

use bocage_kit::prelude::*;

const SURPRISED: &str = "surprised";

perk! { "startles", struct Startles {} }

impl Condition for Startles {
    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        let soldier = cx.actor();
        matches!(event, Event::Surprised { unit, .. } if *unit == soldier.id()).then_some(())?;
        let turns = if cx.view().turn() == soldier.side() { 1 } else { 2 };
        Some(Plan::new().effect(Effect::apply_status(soldier.id(), SURPRISED, turns)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

status! { "surprised", struct Surprised {} }

impl Condition for Surprised {
    fn forbids(&self, _: &Context, action: &ActionInfo) -> bool {
        action.role() != Some(Role::Walk)
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
