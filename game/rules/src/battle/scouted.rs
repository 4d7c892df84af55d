use crate::field::columns;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const PATCH: usize = 1024;

/// The round in which a side last saw each tile, by the tile's index; 0 for never.
///
/// It is kept in shared patches, so that on a large field a copy for undo costs only what changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scouted(Arc<Vec<Arc<Vec<u16>>>>);

impl Scouted {
    pub fn get(&self, index: usize) -> u16 {
        self.0.get(index / PATCH).and_then(|patch| patch.get(index % PATCH)).copied().unwrap_or(0)
    }

    /// Sets the tile at an index, and those that follow it, each if it has its bit.
    pub fn set_row(&mut self, index: usize, tiles: u32, round: u16) {
        let (patch, start) = (index / PATCH, index % PATCH);
        let room = (PATCH - start).min(32);
        self.set_within(patch, start, (u64::from(tiles) & ((1 << room) - 1)) as u32, round);
        self.set_within(patch + 1, 0, (u64::from(tiles) >> room) as u32, round);
    }

    fn set_within(&mut self, patch: usize, start: usize, tiles: u32, round: u16) {
        let rounds = self.0.get(patch).and_then(|rounds| rounds.get(start..)).unwrap_or_default();
        // A patch that would not change stays shared.
        if columns(tiles).any(|column| rounds.get(column as usize) != Some(&round)) {
            let last = start + tiles.ilog2() as usize;
            let rounds = grown_to(&mut grown_to(&mut self.0, patch)[patch], last);
            columns(tiles).for_each(|column| rounds[start + column as usize] = round);
        }
    }
}

fn grown_to<T: Clone + Default>(list: &mut Arc<Vec<T>>, index: usize) -> &mut [T] {
    let list = Arc::make_mut(list);
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    list
}
