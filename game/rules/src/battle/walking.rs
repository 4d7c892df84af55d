//! A walk through the true field, which may not be as its side believed.

use super::{Event, UnitId, resolver::Resolver};
use crate::{PropState, Tile, battle::command::Audience};

impl Resolver<'_> {
    pub(super) fn walk(&mut self, unit: UnitId, path: &[Tile], warily: bool) {
        let Some(mut here) = self.standing_tile(unit) else { return };
        let mut halts = false;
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
                halts |= self.has_sighted(unit, since);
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
            halts |= warily && self.has_sighted(unit, since);
        }
        // Only a reaction can leave a walker stopped on a tile that it meant to pass through.
        self.put_near(unit, here);
    }

    /// Whether a walker's side has sighted a standing enemy since so many events.
    fn has_sighted(&self, walker: UnitId, since: usize) -> bool {
        let Some(side) = self.battle.unit(walker).map(|unit| unit.side()) else { return false };
        self.report.events[since..].iter().any(|(audience, event)| {
            audience.includes(Audience::only(side))
                && matches!(event, Event::Appeared { unit } if unit.side() != side && unit.is_standing())
        })
    }
}
