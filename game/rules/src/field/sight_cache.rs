//! Remembers the lines of sight that have been traced. Clones of a field share it until a wall changes.

use crate::Tile;
use std::{
    fmt,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// The most columns or rows between two tiles whose line is kept.
pub(super) const RADIUS: i32 = 15;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// Memory is taken for so many tiles at a time, so that a huge field pays only for where units go.
const TILES_PER_BLOCK: usize = 64;

/// One row round a tile: in the low half a bit for each column traced, in the high half its answer.
#[derive(Default)]
pub(super) struct Row(AtomicU64);

type Rows = [Row; SIDE];

/// The positions of the set bits, from the lowest.
pub(super) fn columns(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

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

#[derive(Clone)]
pub(super) struct SightCache {
    /// For each block of tiles, one for each floor that is looked at.
    blocks: Arc<[OnceLock<Box<[Rows]>>]>,
    floors: usize,
}

impl SightCache {
    pub fn new(tiles: usize, floors: i32) -> Self {
        let floors = floors as usize;
        Self { blocks: (0..tiles.div_ceil(TILES_PER_BLOCK) * floors).map(|_| OnceLock::new()).collect(), floors }
    }

    /// Whether `from`, the field's tile at `index`, sees `to`.
    #[inline]
    pub fn get_or_trace(&self, index: usize, from: Tile, to: Tile, trace: impl Fn() -> bool) -> bool {
        let (column, row) = ((to.x() - from.x() + RADIUS) as usize, (to.y() - from.y() + RADIUS) as usize);
        if column >= SIDE || row >= SIDE || to.floor() as usize >= self.floors {
            return trace();
        }
        self.around(index, to.floor())[row].seen_among(1 << column, |_| trace()) != 0
    }

    /// What is known of a floor, from the field's tile at `index`.
    #[inline]
    pub fn around(&self, index: usize, floor: i32) -> &Rows {
        let block = self.blocks[index / TILES_PER_BLOCK * self.floors + floor as usize]
            .get_or_init(|| (0..TILES_PER_BLOCK).map(|_| Rows::default()).collect());
        &block[index % TILES_PER_BLOCK]
    }
}

impl fmt::Debug for SightCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SightCache").finish_non_exhaustive()
    }
}
