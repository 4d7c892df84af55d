use super::Field;
use crate::{Cover, Direction, Tile};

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
    /// The cover on one side of a tile, from the edge there or the prop beyond it.
    #[inline]
    pub fn cover_toward(&self, tile: Tile, side: Direction) -> Option<Cover> {
        self.edge(tile, side).max(self.cell(tile.toward(side)).and_then(|cell| cell.prop))
    }

    /// The best cover on any side of a tile.
    pub fn best_cover(&self, tile: Tile) -> Option<Cover> {
        Direction::ALL.into_iter().filter_map(|side| self.cover_toward(tile, side)).max()
    }

    /// How a unit on `target` is protected from a shooter on `shooter`.
    pub fn protection(&self, target: Tile, shooter: Tile) -> Protection {
        let faces = |side: &Direction| {
            let (dx, dy) = side.offset();
            (shooter.x() - target.x()) * dx + (shooter.y() - target.y()) * dy > 0
        };
        let facing = Direction::ALL.into_iter().filter(faces).filter_map(|side| self.cover_toward(target, side)).max();
        let cover = facing.or_else(|| self.best_cover(target));
        Protection { cover, flanked: facing.is_none() && cover.is_some(), overlooked: shooter.floor() > target.floor() }
    }
}
