//! The ways round tiles that a walker should keep off.

use bocage_rules::{Field, Tile};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

pub struct Detours {
    start: Tile,
    /// For each tile that can be reached, the one before it.
    before: BTreeMap<Tile, Tile>,
}

impl Detours {
    pub fn new(field: &Field, start: Tile, stride: u32, is_safe: impl Fn(Tile) -> bool) -> Self {
        let (mut before, mut open) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, start, start))]));
        while let Some(Reverse((cost, tile, from))) = open.pop() {
            if before.contains_key(&tile) {
                continue;
            }
            before.insert(tile, from);
            for next in
                (0..9).map(|place| tile.offset(place % 3 - 1, place / 3 - 1)).filter(|it| !before.contains_key(it))
            {
                let total = field.step_cost(tile, next).map(|step| cost + step).filter(|total| *total <= stride);
                open.extend(total.filter(|_| is_safe(next)).map(|total| Reverse((total, next, tile))));
            }
        }
        Self { start, before }
    }

    pub fn reaches(&self, tile: Tile) -> bool {
        self.before.contains_key(&tile)
    }

    /// The tiles to pass through on the way to one.
    pub fn waypoints(&self, tile: Tile) -> Vec<Tile> {
        let back = std::iter::successors(self.before.get(&tile), |tile| self.before.get(tile));
        let mut way: Vec<_> = back.copied().take_while(|tile| *tile != self.start).collect();
        way.reverse();
        way
    }
}
