//! Finds the units near a place, at a cost that hardly grows with their number.

use super::UnitId;
use crate::{Layout, Tile, field::Bounds};

const WORDS: usize = Layout::MAX_UNITS / 64;
/// Keeps a copy small on any field.
const MOST_BANDS: u32 = 64;

/// A set of units, which gives them in order of id.
#[derive(Clone, Copy, Default)]
pub(super) struct UnitSet([u64; WORDS]);

impl UnitSet {
    pub fn insert(&mut self, id: UnitId) {
        if let Some(word) = self.0.get_mut(id.index() / 64) {
            *word |= 1 << (id.index() % 64);
        }
    }

    #[inline]
    pub fn ids(self) -> impl Iterator<Item = UnitId> {
        self.0.into_iter().enumerate().flat_map(ids_in)
    }
}

impl Extend<UnitId> for UnitSet {
    fn extend<T: IntoIterator<Item = UnitId>>(&mut self, ids: T) {
        ids.into_iter().for_each(|id| self.insert(id));
    }
}

#[inline]
fn ids_in((word, mut bits): (usize, u64)) -> impl Iterator<Item = UnitId> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(UnitId(64 * word as u16 + lowest as u16))
    })
}

/// The field is cut into bands of columns, and into bands of rows. Each band has a bit for every unit that is
/// in an earlier band, so those within any run of bands are the difference of two sets.
#[derive(Clone)]
pub(super) struct Places {
    /// For the columns and for the rows: a band is two to this power wide.
    shifts: [u32; 2],
    bands: [usize; 2],
    /// For each 64 units, the bands of columns and one beyond, then those of rows.
    before: Vec<u64>,
}

impl Places {
    pub fn new(layout: &Layout) -> Self {
        let sides = [layout.width(), layout.depth()];
        let shifts = sides.map(|side| side.div_ceil(MOST_BANDS).next_power_of_two().ilog2());
        Self { shifts, bands: [0, 1].map(|axis| sides[axis].div_ceil(1 << shifts[axis]) as usize), before: Vec::new() }
    }

    /// Notes that a unit has changed tile. `None` is off the field.
    pub fn shift(&mut self, id: UnitId, from: Option<Tile>, to: Option<Tile>) {
        let start = id.index() / 64 * self.stride();
        self.before.resize(self.before.len().max(start + self.stride()), 0);
        for (axis, along) in [Tile::x, Tile::y].into_iter().enumerate() {
            let beyond = start + self.offset(axis) + self.bands[axis];
            let [old, new] = [from, to].map(|tile| tile.map_or(beyond, |tile| start + self.band(axis, along(tile))));
            self.before[old.min(new) + 1..=old.max(new)].iter_mut().for_each(|set| *set ^= 1 << (id.index() % 64));
        }
    }

    /// The units within some bounds, and perhaps a few just outside, in order of id.
    #[inline]
    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = UnitId> + use<'_> {
        let (left, right) = (self.band(0, bounds.left), self.band(0, bounds.right) + 1);
        let (top, bottom) = (self.band(1, bounds.top), self.band(1, bounds.bottom) + 1);
        let inside = move |sets: &[u64]| sets[right] & !sets[left] & sets[bottom] & !sets[top];
        self.before.chunks(self.stride()).map(inside).enumerate().flat_map(ids_in)
    }

    #[inline]
    fn band(&self, axis: usize, place: i32) -> usize {
        self.offset(axis) + (place.max(0) as usize >> self.shifts[axis]).min(self.bands[axis] - 1)
    }

    #[inline]
    fn offset(&self, axis: usize) -> usize {
        axis * (self.bands[0] + 1)
    }

    #[inline]
    fn stride(&self) -> usize {
        self.bands[0] + self.bands[1] + 2
    }
}
