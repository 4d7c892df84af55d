//! Who sees what in a world, given range, walls and zones.

use super::{Unit, Zone, world::World};
use crate::{ConditionInfo, Side, Tile, field::Bounds};

impl World {
    /// Whether a unit on one tile would see a unit on another.
    #[inline]
    pub fn sees(&self, a: Tile, b: Tile) -> bool {
        a.distance(b) <= self.rules.sight_range()
            && self.field.sees(a, b)
            && (self.now.zones.is_empty() || self.sees_past_clouds(a, b, true))
    }

    /// As [`Self::sees`], and quicker from a tile where a unit stays.
    #[inline]
    pub fn unit_sees(&self, eye: Tile, tile: Tile) -> bool {
        eye.distance(tile) <= self.rules.sight_range()
            && self.field.unit_sees(eye, tile)
            && (self.now.zones.is_empty() || self.sees_past_clouds(eye, tile, true))
    }

    /// As [`Self::sees`], for a tile with nobody on it to lean out.
    pub fn sees_ground(&self, from: Tile, tile: Tile) -> bool {
        self.sees(from, tile)
            && (!self.field.has_lean(tile)
                || self.field.sees_ground(from, tile) && self.sees_past_clouds(from, tile, false))
    }

    /// Whether a side would see a unit on a tile.
    pub fn side_sees(&self, side: Side, tile: Tile) -> bool {
        self.eyes_on(side, tile).any(|eye| self.unit_sees(eye, tile))
    }

    /// The tiles of a side's standing units that may be within sight of a tile.
    #[inline]
    pub fn eyes_on(&self, side: Side, tile: Tile) -> impl Iterator<Item = Tile> {
        let near = self.side_near(side, Bounds::around(tile, self.rules.sight_range()));
        near.filter(|unit| unit.is_standing()).map(Unit::at)
    }

    /// The zones that block sight within some bounds.
    pub fn clouds(&self, bounds: Bounds) -> impl Iterator<Item = &Zone> {
        let near = self.now.zones.iter().filter(move |zone| zone.bounds().overlaps(bounds));
        near.filter(|zone| self.rules.zone(&zone.kind).is_ok_and(ConditionInfo::blocks_sight))
    }

    fn sees_past_clouds(&self, a: Tile, b: Tile, both_lean: bool) -> bool {
        let clouds: Vec<_> = self.clouds(Bounds::between(a, b).grown(1)).collect();
        let obscured = |tile| clouds.iter().any(|cloud| cloud.tiles.contains(&tile));
        clouds.is_empty() || a.touches(b) || self.field.line_between(a, b, both_lean, &obscured).is_some()
    }
}
