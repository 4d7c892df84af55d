use super::{Battle, ObjectiveState, Progress, Unit, world::World};
use crate::{Field, Name, Objective, PropId, PropState, Side, Spot};

/// What objectives and triggers are judged by. Unlike a plan, a verdict rests on the true battle.
pub struct Facts<'a> {
    truth: &'a World,
    pub(super) round: u32,
    pub(super) begun: Option<Side>,
    /// The battle, when it is a real one and its means of breaking terrain may have changed.
    pub(super) whole: Option<&'a Battle>,
    pub(super) is_imagined: bool,
    /// Whether what is asked is a condition, and not what a trigger waits for.
    pub(super) is_condition: bool,
}

impl<'a> Facts<'a> {
    pub(super) fn new(truth: &'a World) -> Self {
        Self { truth, round: truth.now.round, begun: None, whole: None, is_imagined: false, is_condition: false }
    }

    pub(super) fn for_condition(&self) -> Self {
        Self { is_condition: true, ..*self }
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Side {
        self.truth.now.turn
    }

    /// How the objective at a place in the layout's list stands.
    pub fn progress(&self, index: u32) -> Option<Progress> {
        self.truth.now.objectives.get(index as usize).copied()
    }

    /// Whether there is a zone, and one of a side's units stands in it, if only by a corner.
    pub fn occupies(&self, side: Side, zone: Option<Spot>) -> bool {
        zone.is_some_and(|zone| self.standing(side).any(|unit| zone.overlaps(unit.spot())))
    }

    /// The terrain.
    pub fn field(&self) -> &Field {
        &self.truth.field
    }

    /// A side's standing units.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.truth.standing(side)
    }

    /// The side whose turn the last command began, if it ended one. Triggers are never told this, nor is
    /// an objective that the same command revealed.
    pub fn turn_begun(&self) -> Option<Side> {
        self.begun
    }

    /// Whether one of a side's units has brought an objective's prop into a state.
    pub fn is_credited(&self, side: Side, prop: PropId, state: PropState) -> bool {
        self.truth.now.credits.contains(&(prop, state, side))
    }

    /// Every unit that has been on the field, the fallen included.
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.truth.units()
    }

    /// Those of [`Self::units`] that a group's or a unit's name means or, with none, those of a side.
    pub fn members(&self, name: Option<&Name>, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().filter(move |unit| name.map_or(unit.side() == side, |name| unit.is_called(name)))
    }

    /// Whether a name means any reserve who has yet to come.
    pub fn is_to_come(&self, name: &Name) -> bool {
        self.truth.reserves_to_come(|_| true).any(|spawn| spawn.is_called(name))
    }

    /// Whether any of a unit's enemies sees it.
    pub fn is_seen(&self, unit: &Unit) -> bool {
        self.truth.any_sees(unit.side().opponent(), self.truth.body(unit))
    }

    /// One of the mission's counters. Each starts at 0.
    pub fn counter(&self, name: &str) -> i32 {
        self.truth.now.logic.counters.get(&Name::from(name)).copied().unwrap_or(0)
    }

    /// Whether this is a brain's model of the battle, which lacks the units that its side does not know of.
    pub fn is_imagined(&self) -> bool {
        self.is_imagined
    }

    /// Both sides' objectives, but for hidden ones, and how each stands.
    pub fn objectives(&self) -> impl Iterator<Item = (&Objective, Progress)> {
        let all = self.truth.field.layout().objectives.iter().zip(self.truth.now.objectives.iter().copied());
        all.filter(|(_, progress)| progress.standing() != ObjectiveState::Hidden)
    }

    /// How many of a side are standing, under rules that make it known. Otherwise it is 0.
    pub(super) fn known_strength(&self, side: Side) -> u32 {
        let is_known = self.truth.rules.enemies_are_counted() && !self.is_imagined;
        if is_known { self.standing(side).count() as u32 } else { 0 }
    }

    /// Whether it is certain that nobody can break terrain any more before an objective is done.
    pub(super) fn lacks_explosives(&self, objective: &Objective) -> bool {
        self.whole.is_some_and(|battle| !battle.can_break_terrain(objective))
    }

    /// Whether the only way to an objective's prop or zone leads through terrain that nobody can break any more.
    pub(super) fn is_walled_off(&self, objective: &Objective) -> bool {
        self.lacks_explosives(objective) && self.truth.needs_breach(objective)
    }
}
