//! Keeps a world's field in step with its vehicles, so that paths and cover heed them unasked.

use super::{Event, Unit, UnitId, world::World};
use crate::{Spot, layout::Footprint};
use std::sync::Arc;

#[derive(Clone, Default)]
pub(super) struct Hulls {
    /// Where the field has been told that they are.
    stamped: Vec<Spot>,
    /// In a side's world, the vehicles that are only remembered.
    pub out_of_sight: Vec<UnitId>,
    /// The greatest extent of any unit so far.
    pub largest: u8,
}

impl World {
    pub(super) fn follow_hulls(&mut self, event: &Event) {
        let Some(id) = event.unit().filter(|_| self.hulls.largest > 0) else { return };
        match event {
            Event::Vanished { .. } => {
                self.hulls.out_of_sight.extend(self.unit(id).filter(|it| it.is_vehicle()).map(Unit::id))
            }
            Event::Appeared { .. } | Event::Forgotten { .. } => self.hulls.out_of_sight.retain(|other| *other != id),
            Event::Stepped { .. } | Event::Displaced { .. } | Event::Fell { .. } => {}
            _ => return,
        }
        self.stamp_hulls();
    }

    /// Has the field leave out these vehicles, and no others.
    pub(super) fn hide_hulls(&mut self, out_of_sight: impl IntoIterator<Item = UnitId>) {
        self.hulls.out_of_sight = out_of_sight.into_iter().collect();
        self.stamp_hulls();
    }

    pub(super) fn stamp_hulls(&mut self) {
        let is_there =
            |unit: &&Unit| unit.is_vehicle() && unit.is_standing() && !self.hulls.out_of_sight.contains(&unit.id());
        let now: Vec<_> = self.units().filter(is_there).map(Unit::spot).collect();
        let mut gone = std::mem::replace(&mut self.hulls.stamped, now.clone());
        for spot in now {
            match gone.iter().position(|old| *old == spot) {
                Some(index) => drop(gone.swap_remove(index)),
                None => Arc::make_mut(&mut self.field).set_hull(spot, true),
            }
        }
        gone.into_iter().for_each(|spot| Arc::make_mut(&mut self.field).set_hull(spot, false));
    }

    /// Whether nobody stands or lies on some tiles, but perhaps one vehicle and its passengers.
    pub(super) fn is_vacant(&self, hull: Footprint, mover: Option<UnitId>) -> bool {
        hull.tiles().all(|tile| self.units_at(tile).all(|unit| unit.is_out() || Some(unit.id()) == mover))
    }
}
