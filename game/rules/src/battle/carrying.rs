//! A downed unit that goes wherever another does.

use super::{Event, Unit, UnitId, UnitState, resolver::Resolver};
use crate::Tile;

impl Resolver<'_> {
    /// Whether it could be done. A carrier bears one unit at a time.
    pub(super) fn carry(&mut self, unit: UnitId, by: Option<UnitId>) -> bool {
        if self.standing_tile(unit).is_some() {
            return if let Some(vehicle) = by { self.board(unit, vehicle) } else { self.set_down(unit) };
        }
        let is_downed = self.battle.unit(unit).is_some_and(|unit| unit.state() == UnitState::Downed);
        let free_hands = by.and_then(|by| self.standing_tile(by).filter(|_| self.load_of(by).is_none()));
        if !is_downed || by.is_some() && free_hands.is_none() {
            return false;
        }
        self.emit(Event::Carried { unit, by });
        by.zip(free_hands).inspect(|(by, tile)| self.bring_load(*by, *tile));
        true
    }

    pub(super) fn bring_load(&mut self, carrier: UnitId, to: Tile) {
        let behind = self.battle.truth.carrying().find(|load| load.carrier() == Some(carrier) && load.at() != to);
        if let Some(unit) = behind.map(Unit::id) {
            self.emit_move(Event::Displaced { unit, to });
        }
    }

    /// Ends the carrying that a unit has a part in, if any.
    pub(super) fn let_go(&mut self, id: UnitId) {
        let carried = self.battle.unit(id).and_then(Unit::carrier).map(|_| id);
        if let Some(unit) = carried.or_else(|| self.load_of(id)) {
            self.emit(Event::Carried { unit, by: None });
        }
    }

    fn load_of(&self, carrier: UnitId) -> Option<UnitId> {
        self.battle.truth.carrying().find(|load| load.carrier() == Some(carrier)).map(Unit::id)
    }
}
