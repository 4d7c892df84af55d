//! The registry of kinds of objective, and the judging of a battle.

use super::{Event, Unit, Want, resolver::Resolver, world::World};
use crate::{Field, Message, Objective, Prop, Side, Spot, UnknownName};
use serde::{Deserialize, Serialize};

/// Whether an objective is still to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ObjectiveState {
    /// Not yet done.
    Open,
    /// Done, for good.
    Done,
    /// It can no longer be done.
    Impossible,
    /// Neither shown nor counted, until a trigger reveals it.
    Hidden,
}

/// How far an objective has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    standing: ObjectiveState,
    count: u32,
}

impl Progress {
    /// Not begun.
    pub const OPEN: Self = Self::counting(0);
    /// Done.
    pub const DONE: Self = Self { standing: ObjectiveState::Done, count: 0 };
    /// No longer possible.
    pub const IMPOSSIBLE: Self = Self { standing: ObjectiveState::Impossible, count: 0 };

    /// Open, with so many rounds behind it.
    pub const fn counting(count: u32) -> Self {
        Self { standing: ObjectiveState::Open, count }
    }

    pub(super) fn at_first(objective: &Objective) -> Self {
        Self { standing: if objective.hidden { ObjectiveState::Hidden } else { ObjectiveState::Open }, count: 0 }
    }

    /// Done or open.
    pub fn done_if(done: bool) -> Self {
        if done { Self::DONE } else { Self::OPEN }
    }

    /// Whether it is open, done or impossible.
    pub fn standing(self) -> ObjectiveState {
        self.standing
    }

    /// The rounds behind it.
    pub fn count(self) -> u32 {
        self.count
    }
}

/// What objectives and triggers are judged by. Unlike a plan, a verdict rests on the true battle.
pub struct Facts<'a> {
    truth: &'a World,
    begun: Option<Side>,
}

impl<'a> Facts<'a> {
    pub(super) fn new(truth: &'a World, begun: Option<Side>) -> Self {
        Self { truth, begun }
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.truth.now.round
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Side {
        self.truth.now.turn
    }

    /// How the objective at a place in the layout's list stands.
    pub fn progress(&self, index: u32) -> Option<Progress> {
        self.truth.now.objectives.get(index as usize).copied()
    }

    /// Whether there is a zone, and one of a side's units stands in it.
    pub fn occupies(&self, side: Side, zone: Option<Spot>) -> bool {
        zone.is_some_and(|zone| self.standing(side).any(|unit| zone.contains(unit.at())))
    }

    /// The terrain.
    pub fn field(&self) -> &Field {
        &self.truth.field
    }

    /// A side's standing units.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.truth.standing(side)
    }

    /// The side whose turn the last command began, if it ended one. Triggers are never told this.
    pub fn turn_begun(&self) -> Option<Side> {
        self.begun
    }
}

/// A kind of objective. Submit one to `inventory` in an [`ObjectiveEntry`].
pub trait ObjectiveKind: Sync {
    /// How an open objective stands after a command.
    fn judge(&self, objective: &Objective, so_far: Progress, facts: &Facts) -> Progress;

    /// What a level must still give the objective, as words that follow "needs".
    fn check(&self, _objective: &Objective, _prop: Option<&Prop>) -> Result<(), &'static str> {
        Ok(())
    }

    /// Whether the objective's side can use its prop.
    fn uses_prop(&self) -> bool {
        false
    }

    /// What an open objective wants of a side: its own, or the other. Brains read it by [`View::wants`].
    ///
    /// With `None` it is guessed: from the zone, from [`Self::uses_prop`], and from what [`Self::judge`]
    /// would say if the prop were destroyed.
    ///
    /// [`View::wants`]: crate::View::wants
    fn wants(&self, _objective: &Objective, _side: Side, _field: &Field) -> Option<Vec<Want>> {
        None
    }
}

/// A kind of objective under its stable id.
pub struct ObjectiveEntry {
    id: &'static str,
    kind: &'static dyn ObjectiveKind,
}

inventory::collect!(ObjectiveEntry);

impl ObjectiveEntry {
    /// An entry for `inventory::submit!`. The message `objective-ID` is the kind's default text.
    pub const fn new(id: &'static str, kind: &'static dyn ObjectiveKind) -> Self {
        Self { id, kind }
    }
}

impl Objective {
    /// The ids of the registered kinds, sorted.
    pub fn kinds() -> Vec<&'static str> {
        let mut ids: Vec<_> = inventory::iter::<ObjectiveEntry>().map(|entry| entry.id).collect();
        ids.sort_unstable();
        ids
    }

    /// What to show when the level gives no text.
    pub fn default_text(&self) -> Message {
        Message::new(&format!("objective-{}", self.kind)).number("rounds", self.rounds)
    }
}

pub(crate) fn objective_kind(id: &str) -> Result<&'static dyn ObjectiveKind, UnknownName> {
    let found = inventory::iter::<ObjectiveEntry>().find(|entry| entry.id == id);
    found.map(|entry| entry.kind).ok_or_else(|| UnknownName::new("kind of objective", id, Objective::kinds()))
}

impl Resolver<'_> {
    pub(super) fn judge_objectives(&mut self, begun: Option<Side>) {
        let layout = self.battle.field().layout().clone();
        for (index, objective) in layout.objectives.iter().enumerate() {
            let truth = &self.battle.truth;
            if let Some(so_far) =
                truth.now.objectives.get(index).filter(|so_far| so_far.standing == ObjectiveState::Open)
                && let Ok(kind) = objective_kind(&objective.kind)
            {
                let progress = kind.judge(objective, *so_far, &Facts { truth, begun });
                if progress != *so_far {
                    self.emit(Event::ObjectiveChanged { index: index as u32, progress });
                }
            }
        }
    }

    pub(super) fn judge_battle(&mut self) {
        if let Some(winner) = winner(&self.battle.truth) {
            self.emit(Event::Ended { winner });
        }
    }
}

/// The player's loss is checked first.
fn winner(truth: &World) -> Option<Side> {
    let (player, enemy) = (Side::PLAYER, Side::PLAYER.opponent());
    let standings = |side| {
        let objectives = truth.field.layout().objectives.iter().zip(&truth.now.objectives);
        objectives.filter(move |(objective, _)| objective.side == side).map(|(_, progress)| progress.standing)
    };
    let has_objectives = |side| standings(side).next().is_some();
    let shown = |side| standings(side).filter(|standing| *standing != ObjectiveState::Hidden);
    let achieved = |side| shown(side).next().is_some() && shown(side).all(|standing| standing == ObjectiveState::Done);
    let wiped_out = |side| truth.units().any(|unit| unit.side() == side) && truth.standing(side).next().is_none();

    if wiped_out(player) || achieved(enemy) || standings(player).any(|standing| standing == ObjectiveState::Impossible)
    {
        Some(enemy)
    } else {
        (achieved(player) || !has_objectives(player) && wiped_out(enemy)).then_some(player)
    }
}
