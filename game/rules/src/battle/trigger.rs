//! The registry of kinds of trigger, and their firing.

use super::{Event, Facts, ObjectiveState, resolver::Resolver};
use crate::{Layout, Response, Spawn, Trigger, UnknownName};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A kind of trigger. Submit one to `inventory` in a [`TriggerEntry`].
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
        ids.sort_unstable();
        ids
    }
}

pub(crate) fn trigger_kind(id: &str) -> Result<&'static dyn TriggerKind, UnknownName> {
    let found = inventory::iter::<TriggerEntry>().find(|entry| entry.id == id);
    found.map(|entry| entry.kind).ok_or_else(|| UnknownName::new("kind of trigger", id, Trigger::kinds()))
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
        any
    }

    fn due_trigger(&self) -> Option<usize> {
        let truth = &self.battle.truth;
        let facts = Facts::new(truth);
        (0..).zip(&truth.now.script.triggers).position(|(index, trigger)| {
            !truth.now.fired.contains(&index)
                && trigger_kind(&trigger.kind).is_ok_and(|kind| kind.fires(trigger, &facts))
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
