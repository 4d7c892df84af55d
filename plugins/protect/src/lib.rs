//! An objective to keep a prop whole or some units alive, and a trigger for when a side has few men left.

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
        let is_lost = |unit: &Unit| matches!(unit.state(), UnitState::Dead | UnitState::Captured);
        if objective.prop.is_some_and(|prop| facts.field().prop_state(prop) == PropState::Destroyed)
            || objective.group.is_some() && facts.members(objective.group.as_ref(), objective.side).any(is_lost)
        {
            return Progress::IMPOSSIBLE;
        }
        let others = facts
            .objectives()
            .filter(|(other, _)| other.side == objective.side && other.kind != objective.kind && !other.optional);
        let are_done = others.map(|(_, progress)| progress.standing() == ObjectiveState::Done).min();
        let is_safe = || are_done.unwrap_or_else(|| facts.standing(objective.side.opponent()).next().is_none());
        Progress::done_if(if self.through_round > 0 { facts.round() > self.through_round } else { is_safe() })
    }

    fn check(&self, objective: &Objective, prop: Option<&Prop>) -> Result<(), &'static str> {
        let has_ward = prop.map_or(objective.group.is_some(), |prop| prop.destructible);
        has_ward.then_some(()).ok_or("a destructible prop, or a unit or group")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Prop, Detail::Group]
    }

    fn is_judged_last(&self) -> bool {
        true
    }

    fn wants(&self, objective: &Objective, side: Side, field: &Field) -> Option<Vec<Want>> {
        let Some(prop) = objective.prop else {
            return Some(Vec::from_iter((side == objective.side).then_some(Want::Spare)));
        };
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

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side]
    }
}
