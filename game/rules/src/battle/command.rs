use super::{Event, UnitId, View};
use crate::{Name, Refusal, Side, Target, Tile};
use serde::{Deserialize, Serialize};

/// An order from the side whose turn it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// A unit takes an action. Made by [`Self::act`].
    #[non_exhaustive]
    Act {
        /// Who acts.
        unit: UnitId,
        /// The action's id.
        action: Name,
        /// What it is aimed at.
        target: Target,
        /// Tiles to pass through on the way.
        waypoints: Vec<Tile>,
    },
    /// The turn passes to the other side.
    EndTurn,
}

impl Command {
    /// A unit takes an action.
    pub fn act(unit: UnitId, action: &str, target: Target) -> Self {
        Self::act_via(unit, action, target, Vec::new())
    }

    /// As [`Self::act`], passing through waypoints on the way.
    pub fn act_via(unit: UnitId, action: &str, target: Target, waypoints: Vec<Tile>) -> Self {
        Self::Act { unit, action: action.into(), target, waypoints }
    }
}

/// Whatever leads a side without a player.
pub trait Commander {
    /// The side's next command. Asked again and again, it must come to [`Command::EndTurn`].
    fn decide(&mut self, view: &View) -> Command;
}

/// Who is told of an event: a bit for each side, and one for the true battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audience(u8);

impl Audience {
    pub const TRUTH: Self = Self(1 << 2);

    pub fn only(side: Side) -> Self {
        Self(1 << side as u8)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What came of a command.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub(crate) events: Vec<(Audience, Event)>,
    pub(super) rolled: bool,
    #[serde(skip)]
    pub(super) faults: Vec<Refusal>,
    #[serde(skip)]
    pub(super) blows: Vec<Blow>,
}

/// Health that one side took from the other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blow {
    /// The side that dealt it.
    pub side: Side,
    /// The id of the action behind it, that of the action which laid a zone included, or else of the status or perk.
    pub cause: Name,
    /// The health taken.
    pub amount: u32,
}

/// Faults and blows are for whoever studies a battle as it is played, and are neither saved nor compared.
impl PartialEq for Report {
    fn eq(&self, other: &Self) -> bool {
        (&self.events, self.rolled) == (&other.events, other.rolled)
    }
}

impl Report {
    /// All that truly happened, in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.heard_by(Audience::TRUTH)
    }

    /// What one side perceived, in order.
    pub fn told(&self, side: Side) -> impl Iterator<Item = &Event> {
        self.heard_by(Audience::only(side))
    }

    /// Whether the dice were rolled.
    pub fn rolled_dice(&self) -> bool {
        self.rolled
    }

    /// Reactions that were dropped because their plugins planned the impossible.
    pub fn faults(&self) -> &[Refusal] {
        &self.faults
    }

    /// The health that either side took from the other, in order.
    pub fn blows(&self) -> &[Blow] {
        &self.blows
    }

    fn heard_by(&self, listener: Audience) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |(audience, _)| audience.includes(listener)).map(|(_, event)| event)
    }
}
