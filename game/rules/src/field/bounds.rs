use crate::{Spot, Tile};

/// A rectangle of columns and rows, through every floor. Its sides are included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    pub const EVERYWHERE: Self = Self { left: -1 << 20, top: -1 << 20, right: 1 << 20, bottom: 1 << 20 };

    #[inline]
    pub fn around(tile: Tile, radius: u32) -> Self {
        Self::between(tile, tile).grown(radius)
    }

    #[inline]
    pub fn between(a: Tile, b: Tile) -> Self {
        Self { left: a.x().min(b.x()), top: a.y().min(b.y()), right: a.x().max(b.x()), bottom: a.y().max(b.y()) }
    }

    pub fn of(spot: Spot) -> Self {
        let (first, last) = spot.corners();
        Self::between(first, last)
    }

    #[inline]
    pub fn grown(self, by: u32) -> Self {
        let by = by.min(1 << 20) as i32;
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn and(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.left <= other.right && other.left <= self.right && self.top <= other.bottom && other.top <= self.bottom
    }

    /// The index, in reading order, of each square of a field that it touches, with so many tiles to a square's side.
    pub(super) fn squares(self, side: i32, width: i32, depth: i32) -> impl Iterator<Item = usize> {
        let span = move |low: i32, high: i32, size: i32| low.clamp(0, size - 1) / side..=high.clamp(0, size - 1) / side;
        let columns = (width + side - 1) / side;
        span(self.top, self.bottom, depth).flat_map(move |row| {
            span(self.left, self.right, width).map(move |column| (row * columns + column) as usize)
        })
    }
}
