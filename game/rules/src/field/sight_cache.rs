//! Remembers the lines of sight that have been traced. Clones of a field share it, but near a wall that has changed.

use super::{
    Bounds,
    shadows::{REACH, SIDE},
    walls::{RADIUS, columns, span},
};
use crate::Tile;
use std::{
    fmt,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// Memory is taken for a square of tiles, and then for a tile, at a time, so that a huge field pays only
/// for where units go.
const SQUARE: usize = 4;

/// One row round a tile: in the low half a bit for each column traced, in the high half its answer.
#[derive(Default)]
pub(super) struct Row(AtomicU64);

/// What is known of one floor, from one tile.
#[derive(Default)]
pub(super) struct Rows(pub [Row; SIDE]);

/// For each tile, every floor.
type Square = [OnceLock<Box<[Rows]>>; SQUARE * SQUARE];

impl Row {
    /// Which of some columns are seen. Those not yet known are traced.
    #[inline]
    pub fn seen_among(&self, wanted: u32, trace: impl Fn(u32) -> bool) -> u32 {
        let bits = self.0.load(Relaxed);
        let (unknown, mut seen) = (wanted & !(bits as u32), (bits >> 32) as u32);
        if unknown != 0 {
            columns(unknown).for_each(|column| seen |= u32::from(trace(column)) << column);
            // Threads that race here write the same bits.
            self.0.fetch_or(u64::from(seen) << 32 | u64::from(unknown), Relaxed);
        }
        seen & wanted
    }
}

impl Rows {
    /// Takes in a whole field of view, unless it has done so already.
    #[inline]
    pub fn fill_once(&self, view: impl FnOnce() -> [u32; SIDE]) {
        // No column has this bit.
        const FILLED: u64 = 1 << 31;
        if self.0[0].0.load(Relaxed) & FILLED == 0 {
            let view = view();
            for dy in -REACH..=REACH {
                let (row, known) = ((RADIUS + dy) as usize, span(REACH - dy.abs(), REACH - dy.abs()));
                self.0[row].0.store(u64::from(view[row] & known) << 32 | u64::from(known), Relaxed);
            }
            self.0[0].0.store(FILLED, Relaxed);
        }
    }
}

#[derive(Clone)]
pub(super) struct SightCache {
    /// Floor by floor, in reading order. Even an empty one is shared, so that each clone gains by the others' work.
    squares: Arc<[Arc<OnceLock<Box<Square>>>]>,
    width: i32,
    depth: i32,
    floors: usize,
}

impl SightCache {
    pub fn new(width: i32, depth: i32, floors: i32) -> Self {
        let count = (width as usize).div_ceil(SQUARE) * (depth as usize).div_ceil(SQUARE) * floors as usize;
        Self { squares: (0..count).map(|_| Arc::default()).collect(), width, depth, floors: floors as usize }
    }

    /// Drops the lines that a change within some bounds may bear on.
    pub fn forget(&mut self, changed: Bounds) {
        // A unit leans a tile further, and by the walls a tile beyond that.
        let stale = || changed.grown(RADIUS as u32 + 2).squares(SQUARE as i32, self.width, self.depth);
        let per_floor = self.squares.len() / self.floors;
        for floor in Arc::make_mut(&mut self.squares).chunks_mut(per_floor) {
            for square in stale() {
                match Arc::get_mut(&mut floor[square]) {
                    Some(own) => drop(own.take()),
                    None => floor[square] = Arc::default(),
                }
            }
        }
    }

    /// Whether `from`, a tile of the field, sees `to`, another.
    #[inline]
    pub fn get_or_trace(&self, from: Tile, to: Tile, trace: impl Fn() -> bool) -> bool {
        let (column, row) = ((to.x() - from.x() + RADIUS) as usize, (to.y() - from.y() + RADIUS) as usize);
        if column >= SIDE || row >= SIDE {
            return trace();
        }
        self.around(from)[to.floor() as usize].0[row].seen_among(1 << column, |_| trace()) != 0
    }

    /// What is known of each floor, from a tile of the field.
    #[inline]
    pub fn around(&self, from: Tile) -> &[Rows] {
        let (x, y) = (from.x() as usize, from.y() as usize);
        let (columns, rows) = ((self.width as usize).div_ceil(SQUARE), (self.depth as usize).div_ceil(SQUARE));
        let square =
            self.squares[(from.floor() as usize * rows + y / SQUARE) * columns + x / SQUARE].get_or_init(Box::default);
        square[y % SQUARE * SQUARE + x % SQUARE].get_or_init(|| (0..self.floors).map(|_| Rows::default()).collect())
    }
}

impl fmt::Debug for SightCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SightCache").finish_non_exhaustive()
    }
}
