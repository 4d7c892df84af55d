//! Soldiers aboard a vehicle. They share its tiles, and go where it does.

use super::{Event, Unit, UnitId, UnitState, resolver::Resolver};
use crate::{Tile, layout::Footprint};

impl Resolver<'_> {
    /// Whether there was a seat.
    pub(super) fn board(&mut self, unit: UnitId, vehicle: UnitId) -> bool {
        let is_on_foot = self.battle.unit(unit).is_some_and(|unit| unit.size() == 1);
        let has_seat = |it: &Unit| it.is_standing() && self.battle.view(it.side()).free_seats(it) > 0;
        let boards = is_on_foot && self.battle.unit(vehicle).is_some_and(has_seat);
        if boards {
            self.let_go(unit);
            self.emit(Event::Carried { unit, by: Some(vehicle) });
        }
        boards
    }

    /// Puts a passenger on the nearest free tile, and says whether there was one.
    pub(super) fn set_down(&mut self, unit: UnitId) -> bool {
        let hull = self.battle.unit(unit).filter(|unit| unit.is_aboard()).map(Unit::footprint);
        hull.and_then(|hull| self.free_round(hull)).is_some_and(|tile| self.put_near(unit, tile))
    }

    /// It waits for the end of a plan, so that the blast which wrecks a vehicle does not catch them again outside.
    /// One with nowhere to go dies in the wreck.
    pub(super) fn bail_out(&mut self) {
        let truth = &self.battle.truth;
        let wrecks = truth.units().filter(|unit| unit.is_vehicle() && unit.is_out());
        let trapped: Vec<_> = wrecks.flat_map(|wreck| truth.passengers(wreck.id())).map(Unit::id).collect();
        for unit in trapped {
            if !self.set_down(unit) {
                self.fell(unit, UnitState::Dead);
            }
        }
        self.after_step();
    }

    /// The free tile with the shortest path from beside a vehicle.
    pub(super) fn free_round(&self, hull: Footprint) -> Option<Tile> {
        let (truth, mut found) = (&self.battle.truth, None);
        let is_exit = |tile: &Tile| !hull.contains(*tile) && truth.field.adjacent(hull.nearest(*tile), *tile);
        truth.field.flood(&Vec::from_iter(hull.spot().grown(1).tiles().filter(is_exit)), |tile, _| {
            found = Some(tile).filter(|tile| !hull.contains(*tile) && truth.is_free(*tile, None));
            found.is_some()
        });
        found
    }
}
