//! Which stop a patrol heads for. Stepping on a stop passes it, and one that it can get no nearer to is left out.

use super::{Unit, UnitId, View, world::World};
use crate::Tile;
use std::sync::Arc;

impl View {
    /// The first of a calm unit's coming stops that it can get nearer to. Those before it are passed as it acts.
    pub fn patrol_goal(&self, unit: &Unit) -> Option<Tile> {
        unit.duty.patrol.get(self.next_stop(unit)?).copied()
    }

    /// How many stops one of the side's units passes by acting now.
    pub(super) fn stops_passed(&self, unit: UnitId) -> usize {
        self.unit(unit).and_then(|unit| self.next_stop(unit)).unwrap_or(0)
    }

    fn next_stop(&self, unit: &Unit) -> Option<usize> {
        unit.duty.patrol.iter().position(|stop| unit.is_calm() && self.can_get_nearer(unit, *stop))
    }

    /// Whether the way there begins with a door to open, or has a free tile before its first shut door.
    fn can_get_nearer(&self, unit: &Unit, stop: Tile) -> bool {
        if unit.is_vehicle() {
            let covers_stop = |(at, ..): (Tile, _, _)| unit.footprint().moved(at).contains(stop);
            return !unit.covers(stop) && self.roads(unit, &[unit.at()]).ends().any(covers_stop);
        }
        let field = self.field();
        let Some(way) = field.flood_around(&[stop], unit.at(), 0).path(unit.at()) else { return false };
        // The way was found from the stop, which it leaves out.
        let tiles: Vec<_> = way.steps().iter().rev().copied().chain([stop]).collect();
        let is_open = |step: &&[Tile; 2]| field.step_cost(step[0], step[1]).is_some();
        let steps = || tiles.array_windows();
        steps().next().is_some_and(|first| !is_open(&first))
            || steps().take_while(is_open).any(|[_, to]| self.standing_at(*to).is_none())
    }
}

impl World {
    pub(super) fn pass_stops(&mut self, unit: UnitId, stops: usize) {
        if let Some(Some(unit)) = self.now.units.get_mut(unit.index()).filter(|_| stops > 0) {
            let patrol = &mut Arc::make_mut(unit).duty.patrol;
            let stops = stops.min(patrol.len());
            patrol.rotate_left(stops);
        }
    }
}
