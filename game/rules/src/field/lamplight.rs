//! Which tiles the lamps shine on. It is worked out once, for the terrain as it starts, so that a change of light
//! never tells of a door that was opened unseen.

use super::{Area, Field};
use crate::Tile;
use std::collections::BTreeMap;

/// For each tile that any lamp shines on, the places of those lamps in the layout's list.
pub(super) type Lamplight = BTreeMap<Tile, Vec<u32>>;

impl Field {
    pub(super) fn find_lamplight(&self) -> Lamplight {
        let mut light = Lamplight::new();
        for (index, lamp) in (0..).zip(&self.layout().lamps) {
            self.area_tiles(Area::disc(lamp.at, lamp.radius))
                .for_each(|tile| light.entry(tile).or_default().push(index));
        }
        light
    }

    /// The lamps that shine on a tile unless they are out, by their places in the layout's list.
    pub fn lamps_over(&self, tile: Tile) -> &[u32] {
        self.lamplight.get(&tile).map_or(&[], Vec::as_slice)
    }

    /// Every tile that a lamp shines on unless it is out, in order.
    pub fn lamplit_tiles(&self) -> impl Iterator<Item = Tile> {
        self.lamplight.keys().copied()
    }
}
