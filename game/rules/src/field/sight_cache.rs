//! Remembers the lines of sight that have been traced. Clones of a field share it until a wall changes.

use super::Tile;
use std::{
    fmt,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// The most columns or rows between two tiles whose line is kept.
const RADIUS: i32 = 15;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// Memory is taken for so many tiles at a time, so that a huge field pays only for where units go.
const TILES_PER_BLOCK: usize = 64;

/// For each row round a tile: in the low half a bit for each column traced, in the high half its answer.
type Rows = [AtomicU64; SIDE];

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
    pub fn get_or_trace(&self, index: usize, from: Tile, to: Tile, trace: impl FnOnce() -> bool) -> bool {
        let (column, row) = ((to.x() - from.x() + RADIUS) as usize, (to.y() - from.y() + RADIUS) as usize);
        if column >= SIDE || row >= SIDE || to.floor() as usize >= self.floors {
            return trace();
        }
        let block = self.blocks[index / TILES_PER_BLOCK * self.floors + to.floor() as usize]
            .get_or_init(|| (0..TILES_PER_BLOCK).map(|_| Rows::default()).collect());
        let row = &block[index % TILES_PER_BLOCK][row];
        let (traced, clear) = (1 << column, 1 << (32 + column));
        let bits = row.load(Relaxed);
        if bits & traced != 0 {
            return bits & clear != 0;
        }
        // Threads that race here write the same bits.
        let sees = trace();
        row.fetch_or(if sees { traced | clear } else { traced }, Relaxed);
        sees
    }
}

impl fmt::Debug for SightCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SightCache").finish_non_exhaustive()
    }
}
