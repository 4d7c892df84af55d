//! When triggers fire.

use super::{Event, Facts, UnitId, resolver::Resolver, trigger_kind, world::World};
use crate::{Clause, Name, Passage, PropId, Response, Side, Trigger};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// What a mission's triggers have done so far, beyond which of them have fired.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Logic {
    /// For each delayed trigger that has been set off, the round and the turn in which it fires.
    pub waiting: BTreeMap<u32, (u32, Side)>,
    /// For each trigger that repeats, the round in which it last fired.
    pub last_fired: BTreeMap<u32, u32>,
    pub counters: BTreeMap<Name, i32>,
    /// Who said each message that a unit said, by its place among the messages.
    pub speakers: BTreeMap<usize, UnitId>,
    /// The side that a trigger has made the winner, and why.
    pub verdict: Option<(Side, Arc<str>)>,
    /// The props that a side can use because a trigger waits for that. A side's copy has only its own.
    pub usable: Vec<(PropId, Side)>,
}

impl Logic {
    pub fn at_first(triggers: &[Trigger], layout: &crate::Layout) -> Self {
        let events = triggers.iter().flat_map(|it| it.conditions.iter().map(Clause::trigger).chain([it.clone()]));
        let used = events.filter(|event| trigger_kind(event).is_ok_and(|kind| kind.uses_prop()));
        let is_no_door = |id: &PropId| layout.prop(*id).is_some_and(|prop| prop.passage != Passage::Door);
        let usable = used.filter_map(|event| Some((event.prop.filter(is_no_door)?, event.side))).collect();
        Self { usable, ..Self::default() }
    }
}

impl World {
    pub(super) fn note_firing(&mut self, index: u32) {
        let now = &mut self.now;
        now.fired.push(index);
        now.logic.waiting.remove(&index);
        if now.script.triggers.get(index as usize).is_some_and(|trigger| trigger.repeat > 0) {
            now.logic.last_fired.insert(index, now.round);
        }
    }

    /// Whether a trigger has any firing left.
    pub(super) fn may_fire(&self, index: u32, trigger: &Trigger) -> bool {
        let mut firings = self.now.fired.iter().filter(|fired| **fired == index);
        match trigger.repeat {
            0 => firings.next().is_none(),
            _ => trigger.times == 0 || firings.count() < trigger.times as usize,
        }
    }

    fn is_set_off(&self, index: u32, trigger: &Trigger, facts: &Facts) -> bool {
        let holds = |condition: &Clause| {
            let event = condition.trigger();
            trigger_kind(&event).is_ok_and(|kind| kind.fires(&event, &facts.for_condition()) != condition.negated)
        };
        let has_rested = |last: &u32| facts.round() >= last.saturating_add(trigger.repeat);
        self.may_fire(index, trigger)
            && !self.now.logic.waiting.contains_key(&index)
            && self.now.logic.last_fired.get(&index).is_none_or(has_rested)
            && trigger_kind(trigger).is_ok_and(|kind| kind.fires(trigger, facts))
            && trigger.conditions.iter().all(holds)
    }

    fn is_due(&self, index: u32, trigger: &Trigger, facts: &Facts) -> bool {
        match self.now.logic.waiting.get(&index) {
            Some(due) => (facts.round(), facts.turn()) >= *due,
            None => trigger.delay == 0 && self.is_set_off(index, trigger, facts),
        }
    }
}

impl Resolver<'_> {
    /// Fires the triggers that are due, in order, and says whether any was.
    pub(super) fn fire_triggers(&mut self) -> bool {
        if self.battle.truth.now.script.triggers.is_empty() {
            return false;
        }
        let (script, mut any) = (self.battle.truth.now.script.clone(), false);
        loop {
            let (truth, facts) = (&self.battle.truth, Facts::new(&self.battle.truth));
            let stirs = |(index, it): &(u32, &Trigger)| {
                truth.is_due(*index, it, &facts) || it.delay > 0 && truth.is_set_off(*index, it, &facts)
            };
            let Some((index, trigger)) = (0..).zip(&script.triggers).find(stirs) else { break };
            if truth.is_due(index, trigger, &facts) {
                self.fire(index, &script.triggers);
                any = true;
            } else {
                let (round, turn) = (facts.round().saturating_add(trigger.delay), facts.turn());
                self.emit(Event::TriggerWaits { index, round, turn });
            }
        }
        self.announce_reserves();
        any
    }

    fn fire(&mut self, index: u32, triggers: &[Trigger]) {
        let trigger = &triggers[index as usize];
        self.emit(Event::Triggered { index });
        for (place, response) in trigger.responses.iter().enumerate() {
            let fired = self.battle.truth.now.fired.iter().filter(|other| **other != index && trigger.repeat == 0);
            let earlier = fired.filter_map(|other| triggers.get(*other as usize)).flat_map(|it| &it.responses);
            // Several triggers may call for one group, which comes for the first of them.
            let mut done = earlier.chain(&trigger.responses[..place]);
            if !matches!(response, Response::Reinforce(_)) || !done.any(|other| other == response) {
                self.respond(response, trigger.repeat > 0);
            }
        }
        self.settle();
    }

    /// Calls early the reserves of each trigger that would fire were it so many rounds later.
    fn announce_reserves(&mut self) {
        let (truth, notice) = (&self.battle.truth, self.battle.rules().reserve_notice());
        if notice == 0 || truth.now.script.reserves.is_empty() {
            return;
        }
        let (mut later, mut calls) = (Facts::new(truth), Vec::new());
        later.round = later.round.saturating_add(notice);
        for (index, trigger) in (0..).zip(&truth.now.script.triggers) {
            let groups = trigger
                .responses
                .iter()
                .filter_map(|it| if let Response::Reinforce(group) = it { Some(group) } else { None });
            calls.extend(
                groups.filter(|_| truth.is_due(index, trigger, &later)).map(|it| (it.clone(), trigger.repeat > 0)),
            );
        }
        calls.iter().for_each(|(group, again)| self.call_reserves(group, *again));
    }
}
