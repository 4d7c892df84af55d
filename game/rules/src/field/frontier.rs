//! The tiles that a search has yet to take up.

use super::Tile;

/// A bucket queue: estimates are small whole numbers that never fall, so it needs no comparisons.
/// Among equal estimates the latest comes first, which heads straight for a goal.
pub(super) struct Frontier {
    least: u32,
    /// For each estimate from `least` up, one more than the index of its latest entry.
    buckets: Vec<u32>,
    /// The first bucket that may hold anything.
    next: usize,
    /// A tile, its cost, and a link to the entry before it in its bucket.
    entries: Vec<(Tile, u32, u32)>,
}

impl Frontier {
    const ROOM: usize = 256;

    /// For estimates of `least` and more.
    pub fn new(least: u32) -> Self {
        Self { least, buckets: vec![0; Self::ROOM], next: 0, entries: Vec::with_capacity(Self::ROOM) }
    }

    #[inline]
    pub fn push(&mut self, estimate: u32, tile: Tile, cost: u32) {
        let bucket = (estimate.saturating_sub(self.least) as usize).max(self.next);
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + Self::ROOM, 0);
        }
        self.entries.push((tile, cost, self.buckets[bucket]));
        self.buckets[bucket] = self.entries.len() as u32;
    }

    /// A tile with the lowest estimate, and its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(Tile, u32)> {
        self.next += self.buckets[self.next..].iter().position(|latest| *latest != 0)?;
        let (tile, cost, earlier) = self.entries[self.buckets[self.next] as usize - 1];
        self.buckets[self.next] = earlier;
        Some((tile, cost))
    }
}
