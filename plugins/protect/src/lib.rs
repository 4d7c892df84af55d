//! An objective to keep a prop whole, and a trigger for when a side has few men left.

use bocage_kit::prelude::*;

objective! {
    "protect",
    struct Protect {
        /// The round that it must stand through. With 0, it must stand until the side's other objectives are done.
        through_round: u32,
    }
}

impl ObjectiveKind for Protect {
    fn judge(&self, objective: &Objective, _: Progress, facts: &Facts) -> Progress {
        if objective.prop.is_some_and(|prop| facts.field().prop_state(prop) == PropState::Destroyed) {
            return Progress::IMPOSSIBLE;
        }
        let others =
            facts.objectives().filter(|(other, _)| other.side == objective.side && other.kind != objective.kind);
        let are_done = others.map(|(_, progress)| progress.standing() == ObjectiveState::Done).min();
        let is_safe = || are_done.unwrap_or_else(|| facts.standing(objective.side.opponent()).next().is_none());
        Progress::done_if(if self.through_round > 0 { facts.round() > self.through_round } else { is_safe() })
    }

    fn check(&self, _: &Objective, prop: Option<&Prop>) -> Result<(), &'static str> {
        prop.filter(|prop| prop.destructible).map(drop).ok_or("a destructible prop")
    }

    fn is_judged_last(&self) -> bool {
        true
    }

    fn wants(&self, objective: &Objective, side: Side, field: &Field) -> Option<Vec<Want>> {
        let prop = objective.prop?;
        let guard = Want::Guard(field.layout().prop(prop)?.spot);
        Some(if side == objective.side { vec![Want::Protect(prop), guard] } else { vec![Want::Destroy(prop)] })
    }
}

trigger! {
    "losses",
    struct Losses {
        /// It fires once the side has no more than so many standing.
        left: usize,
    }
}

impl TriggerKind for Losses {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        facts.standing(trigger.side).count() <= self.left
    }
}
