//! An item with which a soldier sees further than he is seen, until he moves.

use bocage_kit::prelude::*;

const OBSERVING: &str = "observing";

action! {
    "observe",
    struct Observe {
        turns: u32,
    }
}

impl Action for Observe {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        Ok(Plan::new().cue(Cue::clip("signal")).effect(Effect::apply_status(cx.actor().id(), OBSERVING, self.turns)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(!cx.actor().has_status(OBSERVING), "refusal-already-observing")
    }
}

status! {
    "observing",
    struct Observing {}
}

impl Condition for Observing {
    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        let has_stepped = matches!(event, Event::Stepped { unit, .. } if *unit == cx.actor().id());
        has_stepped.then(|| Plan::new().effect(Effect::remove_status(cx.actor().id(), OBSERVING)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
