//! The keys of a scenario's objectives and triggers.

use super::values::{At, Word, rectangle};
use crate::{Layout, Name, Objective, Parameters, Prop, Response, Side, Spot, Trigger};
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
    parameters: toml::Table,
}

/// Objectives are counted from 1 here.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TriggerKeys {
    kind: Name,
    side: Option<Word<Side>>,
    #[serde(default)]
    round: u32,
    at: Option<Spanned<At>>,
    to: Option<Spanned<At>>,
    objective: Option<NonZeroU32>,
    message: Option<String>,
    reinforce: Option<Name>,
    alert: Option<Name>,
    reveal: Option<NonZeroU32>,
    #[serde(default)]
    parameters: toml::Table,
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
            ..Objective::new(&self.kind, side)
        }
    }
}

impl TriggerKeys {
    pub fn trigger(&self) -> Trigger {
        let index = |ordinal: NonZeroU32| ordinal.get() - 1;
        let responses = [
            self.message.clone().map(Response::Message),
            self.reinforce.clone().map(Response::Reinforce),
            self.alert.clone().map(Response::Alert),
            self.reveal.map(index).map(Response::Reveal),
        ];
        Trigger {
            round: self.round,
            parameters: Parameters::of(&self.parameters),
            zone: self.at.as_ref().map(|at| rectangle(at, &self.to)),
            objective: self.objective.map(index),
            responses: responses.into_iter().flatten().collect(),
            ..Trigger::new(&self.kind, self.side.map_or(Side::PLAYER, |side| side.0))
        }
    }
}
