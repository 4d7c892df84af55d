//! A walk through the true field, which may not be as its side believed.

use super::{Event, Unit, UnitId, resolver::Resolver};
use crate::{PropState, Tile, battle::command::Audience};

impl Resolver<'_> {
    pub(super) fn walk(&mut self, unit: UnitId, path: &[Tile], warily: bool) {
        let Some(mut here) = self.standing_tile(unit) else { return };
        let (mut halts, known) = (false, if warily { self.known_places(unit) } else { Vec::new() });
        for taken in 0..path.len() {
            // The side planned on what it knew; an unseen unit or a door shut unseen cuts the walk short.
            let truth = &self.battle.truth;
            let steps = std::iter::once(&here).chain(&path[taken..]).zip(&path[taken..]);
            let mut passable = steps.take_while(|(from, to)| truth.field.step_cost(**from, **to).is_some());
            if !passable.any(|(_, to)| truth.is_free(*to, Some(unit))) || halts && truth.is_free(here, Some(unit)) {
                break;
            }
            let since = self.report.events.len();
            for door in truth.field.shut_doors_between(here, path[taken]) {
                self.change_prop(unit, door, PropState::Open);
                self.after_step();
                halts |= self.has_sighted(unit, since, &known);
            }
            if self.standing_tile(unit) != Some(here) || halts && self.battle.truth.is_free(here, Some(unit)) {
                return;
            }
            here = path[taken];
            self.emit_move(Event::Stepped { unit, to: here });
            self.after_step();
            if self.standing_tile(unit) != Some(here) {
                return;
            }
            halts |= warily && self.has_sighted(unit, since, &known);
        }
        // Only a reaction can leave a walker stopped on a tile that it meant to pass through.
        self.put_near(unit, here);
    }

    /// Where a walker's side sees each unit, or last saw it.
    fn known_places(&self, walker: UnitId) -> Vec<(UnitId, Tile)> {
        let Some(view) = self.battle.unit(walker).map(|unit| self.battle.view(unit.side())) else { return Vec::new() };
        view.units().chain(view.last_seen().map(|(unit, _)| unit)).map(|unit| (unit.id(), unit.at())).collect()
    }

    /// Whether a walker's side has sighted a standing enemy since so many events, other than where he was known to be.
    fn has_sighted(&self, walker: UnitId, since: usize, known: &[(UnitId, Tile)]) -> bool {
        let is_news = |unit: &Unit| unit.is_standing() && !known.contains(&(unit.id(), unit.at()));
        let Some(side) = self.battle.unit(walker).map(|unit| unit.side()) else { return false };
        self.report.events[since..].iter().any(|(audience, event)| {
            audience.includes(Audience::only(side))
                && matches!(event, Event::Appeared { unit } if unit.side() != side && is_news(unit))
        })
    }
}
