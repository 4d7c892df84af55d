//! The registry of kinds of trigger, and their firing.

use super::{
    Event, Facts, ObjectiveState,
    kinds::{Code, Kind, Kinds, shared},
    resolver::Resolver,
};
use crate::{
    Layout, Parameters, Response, Spawn, Trigger, UnknownName,
    layout::{Fault, unknown},
    plugin::Behaviour,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A kind of trigger. The kit's `trigger!` registers one, and the implementing type holds its parameters.
pub trait TriggerKind: Sync {
    /// Whether a trigger that has not fired yet does so now. It is asked after every step and effect.
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool;

    /// What a level must still give the trigger, as words that follow "needs".
    fn check(&self, _trigger: &Trigger, _layout: &Layout) -> Result<(), &'static str> {
        Ok(())
    }
}

/// A kind of trigger under its stable id.
pub struct TriggerEntry {
    id: &'static str,
    kind: &'static dyn TriggerKind,
}

inventory::collect!(TriggerEntry);

impl TriggerEntry {
    /// An entry for `inventory::submit!`.
    pub const fn new(id: &'static str, kind: &'static dyn TriggerKind) -> Self {
        Self { id, kind }
    }
}

impl Trigger {
    /// The ids of the registered kinds, sorted.
    pub fn kinds() -> Vec<&'static str> {
        let mut ids: Vec<_> = inventory::iter::<TriggerEntry>().map(|entry| entry.id).collect();
        ids.extend(KINDS.iter().map(|kind| kind.id));
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// The parameters that a kind declares, each with its default.
    pub fn parameters_of(kind: &str) -> Parameters {
        let own = KINDS.iter().find(|own| own.id == kind && entry(kind).is_none());
        own.map(|kind| Parameters::of(&kind.defaults)).unwrap_or_default()
    }
}

static KINDS: Kinds<dyn TriggerKind> =
    Kinds::new(|| Kind::all(|it| if let Behaviour::Trigger(build) = it { Some(build) } else { None }));

fn entry(id: &str) -> Option<&'static TriggerEntry> {
    inventory::iter::<TriggerEntry>().find(|entry| entry.id == id)
}

pub(crate) fn trigger_kind(trigger: &Trigger) -> Result<Code<dyn TriggerKind>, Fault> {
    let Trigger { kind: id, parameters, .. } = trigger;
    let registered = || KINDS.iter().find(|kind| id == kind.id).map(|kind| kind.code(parameters));
    let found = entry(id).map(|entry| shared(id, entry.kind, parameters)).or_else(registered);
    found.unwrap_or_else(|| Err(unknown(UnknownName::new("kind of trigger", id, Trigger::kinds()))))
}

/// What a mission has in store. Only the true battle holds it.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Script {
    pub triggers: Vec<Trigger>,
    pub reserves: Vec<Spawn>,
}

impl Resolver<'_> {
    /// Fires the triggers that are due, in order, and says whether any was.
    pub(super) fn fire_triggers(&mut self) -> bool {
        let mut any = false;
        while let Some(index) = self.due_trigger() {
            let script = self.battle.truth.now.script.clone();
            self.emit(Event::Triggered { index: index as u32 });
            for (place, response) in script.triggers[index].responses.iter().enumerate() {
                let fired = self.battle.truth.now.fired.iter().filter(|other| **other as usize != index);
                let earlier = fired.filter_map(|other| script.triggers.get(*other as usize));
                let mut done = earlier.flat_map(|it| &it.responses).chain(&script.triggers[index].responses[..place]);
                let again = done.any(|other| other == response);
                self.respond(response, again);
            }
            self.settle();
            any = true;
        }
        self.announce_reserves();
        any
    }

    /// Calls early the reserves of each trigger that would fire were it so many rounds later.
    fn announce_reserves(&mut self) {
        let (truth, notice) = (&self.battle.truth, self.battle.rules().reserve_notice());
        if notice == 0 || truth.now.script.reserves.is_empty() {
            return;
        }
        let (mut later, mut groups) = (Facts::new(truth), Vec::new());
        later.round = later.round.saturating_add(notice);
        for (_, trigger) in (0..).zip(&truth.now.script.triggers).filter(|(index, _)| !truth.now.fired.contains(index))
        {
            let called = trigger
                .responses
                .iter()
                .filter_map(|it| if let Response::Reinforce(group) = it { Some(group) } else { None });
            groups.extend(
                called.filter(|_| trigger_kind(trigger).is_ok_and(|kind| kind.fires(trigger, &later))).cloned(),
            );
        }
        groups.iter().for_each(|group| self.call_reserves(group));
    }

    fn due_trigger(&self) -> Option<usize> {
        let truth = &self.battle.truth;
        let facts = Facts::new(truth);
        (0..).zip(&truth.now.script.triggers).position(|(index, trigger)| {
            !truth.now.fired.contains(&index) && trigger_kind(trigger).is_ok_and(|kind| kind.fires(trigger, &facts))
        })
    }

    fn respond(&mut self, response: &Response, again: bool) {
        match response {
            Response::Message(text) => self.emit(Event::Message { text: text.as_str().into() }),
            // Several triggers may call for one group, which comes for the first of them.
            Response::Reinforce(_) if again => {}
            Response::Reinforce(group) => self.call_reserves(group),
            Response::Alert(group) => self.alert_group(group),
            Response::Reveal(index) => {
                let progress = self.battle.truth.now.objectives.get(*index as usize);
                if progress.is_some_and(|progress| progress.standing() == ObjectiveState::Hidden) {
                    let objective = self.battle.field().layout().objectives.get(*index as usize).cloned().map(Arc::new);
                    self.emit(Event::ObjectiveRevealed { index: *index, objective });
                }
            }
        }
    }
}
