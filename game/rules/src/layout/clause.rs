use crate::{Layout, Name, Parameters, Passage, Prop, PropId, Side, Spot, Trigger};
use serde::{Deserialize, Serialize};

/// Something that a kind of objective, trigger or response asks a level for. The editor shows only those that apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// A side.
    Side,
    /// A round, or for an objective a number of rounds.
    Round,
    /// Some tiles.
    Zone,
    /// A prop.
    Prop,
    /// One of the mission's objectives.
    Objective,
    /// A group, or a unit by its name.
    Group,
    /// Words for the player, or the id of a message.
    Text,
}

/// A condition or a response of a trigger: a registered kind, with the [details](Detail) that it asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clause {
    /// The id of a [`TriggerKind`](crate::TriggerKind) or of a [`ResponseKind`](crate::ResponseKind).
    pub kind: Name,
    /// For a condition: whether it must be false.
    pub negated: bool,
    /// The side that it concerns.
    pub side: Side,
    /// The round that it concerns.
    pub round: u32,
    /// The tiles that it concerns.
    pub zone: Option<Spot>,
    /// The prop that it concerns.
    pub prop: Option<PropId>,
    /// The objective that it concerns, by its place in the layout's list.
    pub objective: Option<u32>,
    /// The group that it concerns, or a unit's name.
    pub group: Option<Name>,
    /// A message id or, failing that, the words themselves.
    pub text: String,
    /// Its values for those that its kind declares.
    pub parameters: Parameters,
}

impl Clause {
    /// One with no details yet.
    pub fn new(kind: &str, side: Side) -> Self {
        let (negated, round, zone, prop, objective, group, text, parameters) = Default::default();
        Self { kind: kind.into(), negated, side, round, zone, prop, objective, group, text, parameters }
    }

    /// For a kind that asks for a prop, takes the one on its zone's first tile, or else a door at that tile.
    pub fn placed_in(self, layout: &Layout, details: &[Detail]) -> Self {
        let Some(tile) = self.zone.filter(|_| details.contains(&Detail::Prop)).map(|zone| zone.corners().0) else {
            return self;
        };
        let is_edge = |prop: &Prop| matches!(prop.spot, Spot::Edge(..));
        let there = layout.props().filter(|(_, prop)| prop.spot.contains(tile));
        let prop = there.min_by_key(|(_, prop)| (is_edge(prop), prop.passage != Passage::Door)).map(|(id, _)| id);
        Self { prop, zone: self.zone.filter(|_| prop.is_none()), ..self }
    }

    /// A trigger that waits for it, and does nothing yet.
    pub fn trigger(&self) -> Trigger {
        let Self { kind, side, round, zone, prop, objective, group, parameters, .. } = self.clone();
        Trigger { round, zone, prop, objective, group, parameters, ..Trigger::new(&kind, side) }
    }
}
