//! Where a projectile gets to.

use super::Field;
use crate::Tile;
use std::cell::Cell;

/// A projectile's course.
#[derive(Clone, Copy)]
pub(crate) struct Flight {
    pub from: Tile,
    pub to: Tile,
    /// Whether it may go over walls.
    pub arc: bool,
    /// Whether someone stands on the far tile, and so leans out from it.
    pub at_unit: bool,
}

impl Field {
    /// Whether something thrown gets from one tile to a unit on another: along a line of sight, or
    /// else under the sky at both ends and over whatever is no taller than the higher end's floor.
    /// For a tile that may be empty, ask [`View::has_arc`](crate::View::has_arc).
    pub fn has_arc(&self, from: Tile, to: Tile) -> bool {
        self.lets_through(Flight { from, to, arc: true, at_unit: true })
    }

    pub(crate) fn lets_through(&self, flight: Flight) -> bool {
        let Flight { from, to, arc, at_unit } = flight;
        let (rise, fall) = flight.peak();
        let clears = || rise.floor() >= self.floors || self.line_is_clear(rise, fall, &|_| false);
        arc && self.is_under_sky(from) && self.is_under_sky(to) && clears()
            || if at_unit { self.sees(from, to) } else { self.sees_ground(from, to) }
    }

    /// Where a projectile comes down that was aimed by `believed`, and is stopped by this field.
    pub(crate) fn landing(&self, flight: Flight, believed: &Self) -> Tile {
        let line = believed.line_between(flight.from, flight.to, flight.at_unit, &|_| false);
        let ((start, end), landing) = (line.unwrap_or(flight.peak()), Cell::new(flight.from));
        // The line asks about each tile as it enters it.
        self.line_is_clear(start, end, &|tile| {
            landing.set(self.surface_under(tile).unwrap_or(landing.get()));
            false
        });
        landing.get()
    }

    fn surface_under(&self, mut tile: Tile) -> Option<Tile> {
        while self.is_air(tile) {
            tile = tile.on_floor(tile.floor() - 1);
            self.cell(tile).filter(|cell| !cell.has_ceiling)?;
        }
        self.is_surface(tile).then_some(tile)
    }
}

impl Flight {
    /// The ends of an arc's level part.
    fn peak(self) -> (Tile, Tile) {
        let floor = self.from.floor().max(self.to.floor()) + 1;
        (self.from.on_floor(floor), self.to.on_floor(floor))
    }
}
