//! The registry of kinds of trigger.

use super::{
    Facts,
    kinds::{Code, Kind, Kinds, shared},
};
use crate::{
    Detail, Layout, Parameters, Side, Spawn, Trigger, UnknownName,
    layout::{Fault, unknown},
    plugin::Behaviour,
};
use serde::{Deserialize, Serialize};

/// A kind of trigger. The kit's `trigger!` registers one, and the implementing type holds its parameters.
pub trait TriggerKind: Sync {
    /// Whether a trigger that has not fired yet does so now. It is asked after every step and effect.
    fn fires(&self, trigger: &Trigger, facts: &Facts) -> bool;

    /// What a level must still give the trigger, as words that follow "needs".
    fn check(&self, _trigger: &Trigger, _layout: &Layout) -> Result<(), &'static str> {
        Ok(())
    }

    /// What it asks a level for.
    fn details(&self) -> &'static [Detail] {
        &[Detail::Side, Detail::Round, Detail::Zone, Detail::Objective]
    }

    /// Whether the trigger's side can use its prop, as it can an objective's.
    fn uses_prop(&self) -> bool {
        false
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

    /// What a kind asks a level for.
    pub fn details_of(kind: &str) -> &'static [Detail] {
        trigger_kind(&Self::new(kind, Side::PLAYER)).map_or(&[], |kind| kind.details())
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
