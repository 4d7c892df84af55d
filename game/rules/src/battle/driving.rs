//! A drive through the true field, which may not be as its side believed.

use super::{Event, Unit, UnitId, resolver::Resolver, world::World};
use crate::{Direction, PropId, PropState, Tile, layout::Footprint};
use std::collections::BTreeSet;

/// How far from its place a vehicle is put, if that is taken.
const BERTH_RANGE: u32 = 6;

impl World {
    /// What a vehicle crushes by moving to a neighbouring place, if the terrain lets it.
    pub(super) fn crushed_by(&self, hull: Footprint, to: Tile) -> Option<Vec<PropId>> {
        let way = hull.at.side_toward(to).filter(|way| self.field.lets_drive(hull, *way))?;
        Some(self.field.props_ahead(hull, way).collect::<BTreeSet<_>>().into_iter().collect())
    }
}

impl Resolver<'_> {
    /// There is a facing for each step and one for the end, or none at all.
    pub(super) fn drive(&mut self, unit: UnitId, path: &[Tile], facings: &[Direction]) {
        let Some(mut hull) = self.battle.unit(unit).filter(|it| it.is_standing()).map(Unit::footprint) else { return };
        for (taken, to) in path.iter().enumerate() {
            let truth = &self.battle.truth;
            let crushed = truth.crushed_by(hull, *to).filter(|_| truth.is_vacant(hull.moved(*to), Some(unit)));
            let Some(crushed) = crushed else { return };
            self.turn(unit, facings.get(taken));
            crushed.into_iter().for_each(|prop| self.change_prop(unit, prop, PropState::Destroyed));
            hull = hull.moved(*to);
            self.emit_move(Event::Stepped { unit, to: *to });
            self.after_step();
            if self.standing_tile(unit) != Some(*to) {
                return;
            }
        }
        self.turn(unit, facings.last());
    }

    fn turn(&mut self, unit: UnitId, facing: Option<&Direction>) {
        if let Some(&facing) = facing.filter(|new| self.battle.unit(unit).is_some_and(|it| it.facing() != **new)) {
            self.emit(Event::Turned { unit, facing });
        }
    }

    /// The nearest place where a vehicle fits, and that is not beyond a wall.
    pub(super) fn nearest_berth(&self, hull: Footprint, mover: Option<UnitId>) -> Option<Tile> {
        let (truth, field) = (&self.battle.truth, self.battle.field());
        let is_berth = |tile: &Tile| {
            field.fits(hull.moved(*tile))
                && truth.is_vacant(hull.moved(*tile), mover)
                && field.sees_straight(hull.at, *tile)
        };
        field.tiles_within(hull.at, BERTH_RANGE).filter(is_berth).min_by_key(|tile| tile.distance(hull.at))
    }
}
