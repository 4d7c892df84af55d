//! The memory of one search. It is wiped and used again, so a search costs what it touches and not the field's size.

use crate::Tile;
use std::cell::RefCell;

/// More searches than this are seldom alive at once on a thread.
const MOST_SPARE: usize = 16;

thread_local! {
    static SPARE: RefCell<Vec<Frontier>> = const { RefCell::new(Vec::new()) };
}

/// What is known of one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    /// The complement of the cost, so that zeroed memory means "not reached" and is dearer than any way.
    mark: u32,
    pub parent: u32,
}

/// A tile that waits to be taken up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub tile: Tile,
    /// The steps from it that cannot be the best way anywhere.
    pub needless: u8,
    pub slot: u32,
    pub cost: u32,
}

/// Costs by tile, and a bucket queue: estimates are small whole numbers that never fall, so it needs no
/// comparisons. Among equal estimates the latest comes first, which heads straight for a goal.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    pub slots: Vec<Slot>,
    /// Each with a link to the entry before it in its bucket.
    entries: Vec<(Entry, u32)>,
    /// For each estimate from `least` up, one more than the index of its latest entry.
    buckets: Vec<u32>,
    least: u32,
    /// The first bucket that may hold anything.
    next: usize,
}

impl Slot {
    #[inline]
    pub fn cost(self) -> Option<u32> {
        (self.mark != 0).then_some(!self.mark)
    }

    #[inline]
    pub fn is_dearer_than(self, cost: u32) -> bool {
        self.mark < !cost
    }
}

impl Frontier {
    /// An empty one with at least so many slots, for estimates of `least` and more.
    pub fn open(slots: usize, least: u32) -> Self {
        let mut frontier = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        frontier.slots.resize(slots.max(frontier.slots.len()), Slot::default());
        (frontier.least, frontier.next) = (least, 0);
        frontier
    }

    /// Wipes it, and keeps it for the thread's next search.
    pub fn close(mut self) {
        self.entries.drain(..).for_each(|(entry, _)| self.slots[entry.slot as usize] = Slot::default());
        self.buckets.clear();
        // A thread that is ending has no use for it.
        _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            spare.truncate(MOST_SPARE - 1);
            spare.push(self);
        });
    }

    /// Notes a cheaper way to a tile, and queues the tile.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry, parent: u32, estimate: u32) {
        self.slots[entry.slot as usize] = Slot { mark: !entry.cost, parent };
        let bucket = (estimate.saturating_sub(self.least) as usize).max(self.next);
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 128, 0);
        }
        let earlier = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32 + 1);
        self.entries.push((entry, earlier));
    }

    /// A tile with the lowest estimate.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        loop {
            let latest = self.buckets.get_mut(self.next)?;
            if *latest == 0 {
                self.next += 1;
                continue;
            }
            let (entry, earlier) = self.entries[*latest as usize - 1];
            *latest = earlier;
            if self.slots[entry.slot as usize].mark == !entry.cost {
                return Some(entry);
            }
        }
    }
}
