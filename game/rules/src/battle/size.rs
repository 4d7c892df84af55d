//! A unit takes up a square of tiles. Distance and adjacency go by the nearest of them.

use super::{Unit, View};
use crate::{Area, Protection, Spot, Tile, layout::Footprint};

/// The quarter of a vehicle that something lies in. A diagonal belongs to the side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum HullArc {
    /// Ahead.
    Front,
    /// To the left or the right.
    Side,
    /// Behind.
    Rear,
}

impl Unit {
    /// Whether it is of a class that takes up more than one tile.
    #[inline]
    pub fn is_vehicle(&self) -> bool {
        self.extent > 0 && self.carrier.is_none()
    }

    /// Whether it is a passenger of a vehicle, whose tiles it then shares.
    #[inline]
    pub fn is_aboard(&self) -> bool {
        self.carrier.is_some() && self.is_standing()
    }

    /// The side of its square of tiles.
    #[inline]
    pub fn size(&self) -> u32 {
        u32::from(self.extent) + 1
    }

    /// Its tiles.
    #[inline]
    pub fn spot(&self) -> Spot {
        self.footprint().spot()
    }

    /// Whether a tile is one of its own.
    #[inline]
    pub fn covers(&self, tile: Tile) -> bool {
        self.footprint().contains(tile)
    }

    /// Its tile that is nearest to another.
    #[inline]
    pub fn nearest_tile(&self, tile: Tile) -> Tile {
        self.footprint().nearest(tile)
    }

    /// The distance to a tile from the nearest of its own.
    #[inline]
    pub fn distance_to(&self, tile: Tile) -> u32 {
        self.nearest_tile(tile).distance(tile)
    }

    /// The distance between its tile and another unit's that are nearest to each other.
    #[inline]
    pub fn distance(&self, other: &Self) -> u32 {
        self.footprint().distance(other.footprint())
    }

    /// Its arc that a tile lies in.
    pub fn arc_at(&self, tile: Tile) -> HullArc {
        self.arc_of(Footprint::tile(tile))
    }

    /// Its arc that another unit is in.
    pub fn arc_toward(&self, other: &Self) -> HullArc {
        self.arc_of(other.footprint())
    }

    fn arc_of(&self, other: Footprint) -> HullArc {
        let ((x, y), (own_x, own_y), (dx, dy)) = (other.centre(), self.footprint().centre(), self.facing().offset());
        let (along, across) = ((x - own_x) * dx + (y - own_y) * dy, ((x - own_x) * dy - (y - own_y) * dx).abs());
        match along {
            _ if along > across => HullArc::Front,
            _ if -along > across => HullArc::Rear,
            _ => HullArc::Side,
        }
    }

    #[inline]
    pub(crate) fn footprint(&self) -> Footprint {
        Footprint { at: self.at, extent: self.extent }
    }
}

impl View {
    /// Whether a tile is next to a unit, with no wall between.
    pub fn is_beside(&self, unit: &Unit, tile: Tile) -> bool {
        !unit.covers(tile) && unit.footprint().tiles().any(|own| self.field().adjacent(own, tile))
    }

    /// Whether two units are next to each other, with no wall between.
    pub fn are_beside(&self, unit: &Unit, other: &Unit) -> bool {
        other.footprint().tiles().any(|tile| self.is_beside(unit, tile))
    }

    /// Whether an area reaches a unit. A vehicle is in only one of the parts of a blast.
    pub fn area_catches(&self, area: Area, unit: &Unit) -> bool {
        self.field().area_catches(area, unit.footprint())
    }

    /// How one unit is protected from another. A vehicle has no cover, and gives none against itself.
    pub fn protection(&self, target: &Unit, shooter: &Unit) -> Protection {
        self.field().protection_between(target.footprint(), shooter.footprint())
    }
}
