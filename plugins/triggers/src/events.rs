//! Each of these that watches a group watches the trigger's whole side if it names none.

use super::needs_objective;
use bocage_kit::prelude::*;

fn members<'a>(trigger: &'a Trigger, facts: &'a Facts) -> impl Iterator<Item = &'a Unit> {
    facts.members(trigger.group.as_ref(), trigger.side)
}

fn state_of_prop(trigger: &Trigger, facts: &Facts) -> Option<PropState> {
    trigger.prop.map(|prop| facts.field().prop_state(prop))
}

trigger! {
    "fallen",
    /// Downed, dead or captured.
    struct Fallen {
        /// How many must have fallen. With 0, all must.
        count: usize,
    }
}

impl TriggerKind for Fallen {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        let fallen =
            members(trigger, facts).filter(|it| !it.is_standing() && it.state() != UnitState::Withdrawn).count();
        let are_all = || {
            !members(trigger, facts).any(Unit::is_standing)
                && !trigger.group.as_ref().is_some_and(|it| facts.is_to_come(it))
        };
        fallen >= self.count.max(1) && (self.count > 0 || are_all())
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Group]
    }
}

trigger! {
    "seen",
    /// Any of a group is in its enemy's sight.
    struct Seen {}
}

impl TriggerKind for Seen {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        members(trigger, facts).any(|unit| unit.is_standing() && facts.is_seen(unit))
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Group]
    }
}

trigger! {
    "alerted",
    /// Any of a group is no longer calm.
    struct Alerted {}
}

impl TriggerKind for Alerted {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        members(trigger, facts).any(|unit| !unit.is_calm())
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Group]
    }
}

trigger! {
    "used",
    /// A door is open, or another prop has been used.
    struct Used {}
}

impl TriggerKind for Used {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        matches!(state_of_prop(trigger, facts), Some(PropState::Used | PropState::Open))
    }

    fn check(&self, trigger: &Trigger, _: &Layout) -> Result<(), &'static str> {
        trigger.prop.map(drop).ok_or("a prop or a door")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Prop]
    }

    fn uses_prop(&self) -> bool {
        true
    }
}

trigger! {
    "destroyed",
    /// By either side.
    struct Destroyed {}
}

impl TriggerKind for Destroyed {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        state_of_prop(trigger, facts) == Some(PropState::Destroyed)
    }

    fn check(&self, trigger: &Trigger, layout: &Layout) -> Result<(), &'static str> {
        trigger
            .prop
            .and_then(|id| layout.prop(id))
            .filter(|prop| prop.destructible)
            .map(drop)
            .ok_or("a destructible prop")
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Prop]
    }
}

trigger! {
    "failed",
    /// An objective can no longer be done.
    struct Failed {}
}

impl TriggerKind for Failed {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        trigger.objective.and_then(|index| facts.progress(index)) == Some(Progress::IMPOSSIBLE)
    }

    fn check(&self, trigger: &Trigger, layout: &Layout) -> Result<(), &'static str> {
        needs_objective(trigger.objective, layout)
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Objective]
    }
}

trigger! {
    "counter",
    /// One of the mission's counters has reached a number.
    struct Counter {
        counter: String,
        at_least: i32,
    }
}

impl TriggerKind for Counter {
    fn fires(&self, _: &Trigger, facts: &Facts) -> bool {
        facts.counter(&self.counter) >= self.at_least
    }

    fn details(&self) -> &'static [Detail] {
        &[]
    }
}
