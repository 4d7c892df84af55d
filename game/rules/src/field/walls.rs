//! What bears on sight, as rows of bits, so that a field of view takes in a row of tiles at a time.

use crate::Tile;
use std::fmt;

/// The most columns or rows between a tile and one that it is given a bit for.
pub(super) const RADIUS: i32 = 15;
/// Room round the field, for a window whose centre lies on the rim and the row beyond it.
const MARGIN: i32 = RADIUS + 1;
/// Strips of 64 columns overlap by half, so that any window lies within one.
const STRIDE: i32 = 32;

/// A bit for each column.
#[derive(Clone, Copy, Default)]
pub(super) struct WallRow {
    /// A wall fills the tile.
    pub filled: u64,
    /// A wall runs along its east side.
    pub east: u64,
    /// A wall runs along its south side.
    pub south: u64,
    /// For each direction, a unit on the tile leans that way.
    pub leans: [u64; 4],
}

#[derive(Clone)]
pub(super) struct Walls {
    strips: usize,
    /// The rows of a strip.
    depth: usize,
    rows: Vec<WallRow>,
}

/// The rows from [`MARGIN`] above a tile to as far below it.
#[derive(Clone, Copy)]
pub(super) struct Window<'a> {
    rows: &'a [WallRow],
    shift: i32,
}

impl Walls {
    pub fn new(width: i32, depth: i32, floors: i32) -> Self {
        let (strips, depth) = ((width / STRIDE + 1) as usize, (depth + 2 * MARGIN) as usize);
        Self { strips, depth, rows: vec![WallRow::default(); strips * depth * floors as usize] }
    }

    /// Notes whether a wall fills a tile of the field, lies east of it and lies south of it, and its leans.
    pub fn set(&mut self, tile: Tile, walls: [bool; 3], leans: u8) {
        let column = tile.x() + RADIUS;
        for strip in (column / STRIDE - 1).max(0)..=(column / STRIDE).min(self.strips as i32 - 1) {
            let (index, bit) = (self.top(tile, strip) + MARGIN as usize, column - strip * STRIDE);
            let put = |bits: &mut u64, on: bool| *bits = *bits & !(1 << bit) | u64::from(on) << bit;
            let row = &mut self.rows[index];
            [&mut row.filled, &mut row.east, &mut row.south]
                .into_iter()
                .zip(walls)
                .for_each(|(bits, on)| put(bits, on));
            row.leans.iter_mut().zip(0..).for_each(|(bits, side)| put(bits, leans >> side & 1 == 1));
        }
    }

    /// The surroundings of a tile of the field.
    #[inline]
    pub fn window(&self, centre: Tile) -> Window<'_> {
        let top = self.top(centre, centre.x() / STRIDE);
        Window { rows: &self.rows[top..=top + 2 * MARGIN as usize], shift: centre.x() % STRIDE }
    }

    fn top(&self, centre: Tile, strip: i32) -> usize {
        (centre.floor() as usize * self.strips + strip as usize) * self.depth + centre.y() as usize
    }
}

impl Window<'_> {
    /// One kind of bit, so many rows south of the centre, whose own column is bit [`RADIUS`].
    #[inline(always)]
    pub fn bits(self, dy: i32, kind: impl Fn(&WallRow) -> u64) -> u32 {
        (kind(&self.rows[(MARGIN + dy) as usize]) >> self.shift) as u32
    }
}

impl fmt::Debug for Walls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walls").finish_non_exhaustive()
    }
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub(crate) fn columns(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The bits of the columns from `west` tiles west of the centre to `east` tiles east of it.
#[inline(always)]
pub(super) const fn span(west: i32, east: i32) -> u32 {
    u32::MAX >> (31 - west - east) << (RADIUS - west)
}
