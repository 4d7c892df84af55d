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

    pub fn set(&mut self, index: usize, round: u16) {
        let patch = grown_to(&mut self.0, index / PATCH);
        *grown_to(patch, index % PATCH) = round;
    }
}

fn grown_to<T: Clone + Default>(list: &mut Arc<Vec<T>>, index: usize) -> &mut T {
    let list = Arc::make_mut(list);
    list.resize_with(list.len().max(index + 1), T::default);
    &mut list[index]
}
