//! The kinds of trigger that come with the game.

use super::{Facts, ObjectiveState, TriggerEntry, TriggerKind, Unit};
use crate::{Detail, Layout, Trigger};

inventory::submit!(TriggerEntry::new("round", &OnRound));
inventory::submit!(TriggerEntry::new("enter", &OnEnter));
inventory::submit!(TriggerEntry::new("objective", &OnObjective));

struct OnRound;

impl TriggerKind for OnRound {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        facts.round() >= trigger.round && (facts.turn() == trigger.side || facts.is_condition)
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Round]
    }

    fn check(&self, trigger: &Trigger, _: &Layout) -> Result<(), &'static str> {
        (trigger.round > 0).then_some(()).ok_or("a round, from 1")
    }
}

struct OnEnter;

impl TriggerKind for OnEnter {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        let is_there = |unit: &Unit| unit.is_standing() && trigger.zone.is_some_and(|zone| unit.is_in(zone));
        facts.members(trigger.group.as_ref(), trigger.side).any(is_there)
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Group, Detail::Zone]
    }

    fn check(&self, trigger: &Trigger, _: &Layout) -> Result<(), &'static str> {
        trigger.zone.map(drop).ok_or("a zone")
    }
}

struct OnObjective;

impl TriggerKind for OnObjective {
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool {
        let progress = trigger.objective.and_then(|index| facts.progress(index));
        progress.is_some_and(|progress| progress.standing() == ObjectiveState::Done)
    }

    fn details(&self) -> &'static [Detail] {
        &[Detail::Objective]
    }

    fn check(&self, trigger: &Trigger, layout: &Layout) -> Result<(), &'static str> {
        let objective = trigger.objective.and_then(|index| layout.objectives.get(index as usize));
        objective.map(drop).ok_or("one of the mission's objectives")
    }
}
