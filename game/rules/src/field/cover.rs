use super::Field;
use crate::{Cover, Direction, Tile, layout::Footprint};

/// How a tile is protected from one shooter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Protection {
    cover: Option<Cover>,
    flanked: bool,
    overlooked: bool,
}

impl Protection {
    /// The best cover facing the shooter or, when flanked, the best on any side.
    pub fn cover(self) -> Option<Cover> {
        self.cover
    }

    /// The best cover that faces the shooter.
    pub fn facing_cover(self) -> Option<Cover> {
        self.cover.filter(|_| !self.flanked)
    }

    /// Whether the tile has cover, but none that faces the shooter.
    pub fn is_flanked(self) -> bool {
        self.flanked
    }

    /// Whether the shooter is on a higher floor.
    pub fn is_overlooked(self) -> bool {
        self.overlooked
    }
}

impl Field {
    /// The cover on one side of a tile, from the edge there, or the prop or vehicle beyond it.
    #[inline]
    pub fn cover_toward(&self, tile: Tile, side: Direction) -> Option<Cover> {
        self.cover_with(tile, side, true)
    }

    #[inline]
    fn cover_with(&self, tile: Tile, side: Direction, vehicles: bool) -> Option<Cover> {
        let beyond = self.cell(tile.toward(side));
        let beyond = beyond.and_then(|cell| cell.prop.or((vehicles && cell.hulls > 0).then_some(Cover::Full)));
        self.edge(tile, side).max(beyond)
    }

    /// The best cover on any side of a tile.
    pub fn best_cover(&self, tile: Tile) -> Option<Cover> {
        Direction::ALL.into_iter().filter_map(|side| self.cover_toward(tile, side)).max()
    }

    /// How a unit on `target` is protected from a shooter on `shooter`.
    pub fn protection(&self, target: Tile, shooter: Tile) -> Protection {
        self.protection_by(target, shooter, |side| self.cover_toward(target, side))
    }

    /// As [`Self::protection`], between units of any size. A vehicle has no cover, and gives none against itself.
    pub(crate) fn protection_between(&self, target: Footprint, shooter: Footprint) -> Protection {
        let (at, from) = target.closest(shooter);
        self.protection_by(at, from, |side| {
            let is_own_hull = shooter.extent > 0 && shooter.contains(at.toward(side));
            self.cover_with(at, side, !is_own_hull).filter(|_| target.extent == 0)
        })
    }

    #[inline]
    fn protection_by(&self, target: Tile, shooter: Tile, cover: impl Fn(Direction) -> Option<Cover>) -> Protection {
        let faces = |side: &Direction| {
            let (dx, dy) = side.offset();
            (shooter.x() - target.x()) * dx + (shooter.y() - target.y()) * dy > 0
        };
        let facing = Direction::ALL.into_iter().filter(faces).filter_map(&cover).max();
        let cover = facing.or_else(|| Direction::ALL.into_iter().filter_map(&cover).max());
        Protection { cover, flanked: facing.is_none() && cover.is_some(), overlooked: shooter.floor() > target.floor() }
    }
}
