//! The part of the field that is built. It is the whole of any but a huge field.

use crate::space::{self, Vec2, Vec3};
use bocage_rules::{Layout, Spot, Tile};

/// In tiles. The camera sees 36 from its focus at most, which leaves it room to stray before the region follows.
const MOST_SIDE: i32 = 112;
const STRAY: i32 = 16;
/// How far the painted ground, and the scenery on it, go beyond the region.
pub const MARGIN_TILES: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    /// Its north-west tile.
    pub first: Tile,
    pub width: i32,
    pub depth: i32,
}

impl Region {
    pub fn around(layout: &Layout, focus: Vec3) -> Self {
        let focus = space::tile_at(focus);
        let (width, depth) = ((layout.width() as i32).min(MOST_SIDE), (layout.depth() as i32).min(MOST_SIDE));
        let start = |middle: i32, side: i32, whole: u32| (middle - side / 2).clamp(0, whole as i32 - side);
        let first = Tile::new(start(focus.x(), width, layout.width()), start(focus.y(), depth, layout.depth()));
        Self { first, width, depth }
    }

    pub fn is_far_from(self, other: Self) -> bool {
        (self.first.x() - other.first.x()).abs().max((self.first.y() - other.first.y()).abs()) > STRAY
    }

    pub fn is_whole(self, layout: &Layout) -> bool {
        (self.width as u32, self.depth as u32) == (layout.width(), layout.depth())
    }

    /// Its ground, with so many tiles more on each side.
    pub fn with_margin(self, tiles: i32) -> Spot {
        Spot::Tiles(
            self.first.offset(-tiles, -tiles),
            self.first.offset(self.width + tiles - 1, self.depth + tiles - 1),
        )
    }

    /// The x and z of the north-west corner of [`Self::with_margin`].
    pub fn corner(self, margin: i32) -> Vec2 {
        space::centre(self.first.offset(-margin, -margin)).xz().add_scalar(-Tile::METRES / 2.0)
    }
}
