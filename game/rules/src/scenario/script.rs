//! The keys of a scenario's objectives and triggers.

use super::values::{At, Word, rectangle};
use crate::{Clause, Layout, Name, Objective, Parameters, Prop, Response, Side, Spot, Trigger};
use serde::Deserialize;
use std::num::NonZeroU32;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ObjectiveKeys {
    kind: Name,
    side: Option<Word<Side>>,
    pub at: Option<Spanned<At>>,
    pub to: Option<Spanned<At>>,
    #[serde(default)]
    rounds: u32,
    #[serde(default)]
    hidden: bool,
    #[serde(default)]
    optional: bool,
    #[serde(default)]
    by_round: u32,
    group: Option<Name>,
    #[serde(default)]
    parameters: toml::Table,
}

/// Objectives are counted from 1 here. Serde cannot flatten a [`ClauseKeys`] into this and still refuse unknown keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TriggerKeys {
    kind: Name,
    #[serde(default)]
    name: String,
    side: Option<Word<Side>>,
    #[serde(default)]
    round: u32,
    at: Option<Spanned<At>>,
    to: Option<Spanned<At>>,
    objective: Option<NonZeroU32>,
    group: Option<Name>,
    #[serde(default)]
    parameters: toml::Table,
    #[serde(default, rename = "if")]
    conditions: Vec<ClauseKeys>,
    #[serde(default)]
    delay: u32,
    #[serde(default)]
    repeat: u32,
    #[serde(default)]
    times: u32,
    message: Option<String>,
    reinforce: Option<Name>,
    alert: Option<Name>,
    reveal: Option<NonZeroU32>,
    #[serde(default)]
    then: Vec<ClauseKeys>,
    winner: Option<Word<Side>>,
    #[serde(default)]
    reason: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClauseKeys {
    kind: Name,
    #[serde(default)]
    not: bool,
    side: Option<Word<Side>>,
    #[serde(default)]
    round: u32,
    at: Option<Spanned<At>>,
    to: Option<Spanned<At>>,
    objective: Option<NonZeroU32>,
    group: Option<Name>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    parameters: toml::Table,
}

fn index(ordinal: NonZeroU32) -> u32 {
    ordinal.get() - 1
}

impl ObjectiveKeys {
    /// `at` names the prop on that tile, if there is one, and otherwise a corner of the zone.
    pub fn objective(&self, layout: &Layout) -> Objective {
        let stands_there = |prop: &Prop| self.at.as_ref().is_some_and(|at| prop.spot == Spot::tile(at.get_ref().0));
        let prop = layout.props().find(|(_, prop)| self.to.is_none() && stands_there(prop)).map(|(id, _)| id);
        let zone = self.at.as_ref().filter(|_| prop.is_none()).map(|at| rectangle(at, &self.to));
        let side = self.side.map_or(Side::PLAYER, |side| side.0);
        Objective {
            parameters: Parameters::of(&self.parameters),
            prop,
            zone,
            rounds: self.rounds,
            hidden: self.hidden,
            optional: self.optional,
            by_round: self.by_round,
            group: self.group.clone(),
            ..Objective::new(&self.kind, side)
        }
    }
}

impl TriggerKeys {
    pub fn trigger(&self, layout: &Layout) -> Trigger {
        let event = Clause {
            round: self.round,
            parameters: Parameters::of(&self.parameters),
            zone: self.at.as_ref().map(|at| rectangle(at, &self.to)),
            objective: self.objective.map(index),
            group: self.group.clone(),
            ..Clause::new(&self.kind, self.side.map_or(Side::PLAYER, |side| side.0))
        };
        let short = [
            self.message.clone().map(Response::Message),
            self.reinforce.clone().map(Response::Reinforce),
            self.alert.clone().map(Response::Alert),
            self.reveal.map(index).map(Response::Reveal),
        ];
        let long = self.then.iter().map(|keys| keys.clause().placed_in(layout, Response::details_of(&keys.kind)));
        let win = self.winner.map(|side| Clause { text: self.reason.clone(), ..Clause::new("win", side.0) });
        let condition = |keys: &ClauseKeys| keys.clause().placed_in(layout, Trigger::details_of(&keys.kind));
        Trigger {
            name: self.name.trim().into(),
            conditions: self.conditions.iter().map(condition).collect(),
            delay: self.delay,
            repeat: self.repeat,
            times: self.times,
            responses: short.into_iter().flatten().chain(long.chain(win).map(Response::from)).collect(),
            ..event.placed_in(layout, Trigger::details_of(&self.kind)).trigger()
        }
    }
}

impl ClauseKeys {
    fn clause(&self) -> Clause {
        Clause {
            negated: self.not,
            round: self.round,
            zone: self.at.as_ref().map(|at| rectangle(at, &self.to)),
            objective: self.objective.map(index),
            group: self.group.clone(),
            text: self.text.clone(),
            parameters: Parameters::of(&self.parameters),
            ..Clause::new(&self.kind, self.side.map_or(Side::PLAYER, |side| side.0))
        }
    }
}
