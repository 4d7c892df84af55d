//! Finds the units near a place, at a cost that hardly grows with their number.

use super::UnitId;
use crate::{Layout, Side, Tile, field::Bounds};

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
        let words = self.0.iter().rposition(|word| *word != 0).map_or(0, |last| last + 1);
        ids_in(words, move |word| self.0[word])
    }
}

impl Extend<UnitId> for UnitSet {
    fn extend<T: IntoIterator<Item = UnitId>>(&mut self, ids: T) {
        ids.into_iter().for_each(|id| self.insert(id));
    }
}

/// The units in a set that is worked out a word at a time.
#[inline]
fn ids_in(words: usize, word: impl Fn(usize) -> u64) -> impl Iterator<Item = UnitId> {
    let (mut taken, mut bits) = (0, 0u64);
    std::iter::from_fn(move || {
        while bits == 0 {
            if taken == words {
                return None;
            }
            (bits, taken) = (word(taken), taken + 1);
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(UnitId(64 * (taken - 1) as u16 + lowest as u16))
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
    /// How many times 64 units it has room for.
    words: usize,
    sides: [UnitSet; 2],
}

impl Places {
    pub fn new(layout: &Layout) -> Self {
        let sides = [layout.width(), layout.depth()];
        let shifts = sides.map(|side| side.div_ceil(MOST_BANDS).next_power_of_two().ilog2());
        Self {
            shifts,
            bands: [0, 1].map(|axis| sides[axis].div_ceil(1 << shifts[axis]) as usize),
            before: Vec::new(),
            words: 0,
            sides: Default::default(),
        }
    }

    /// Notes that a unit has changed tile. `None` is off the field.
    pub fn shift(&mut self, id: UnitId, from: Option<Tile>, to: Option<Tile>) {
        if id.index() >= Layout::MAX_UNITS {
            return;
        }
        self.words = self.words.max(id.index() / 64 + 1);
        self.before.resize(self.words * self.stride(), 0);
        let start = id.index() / 64 * self.stride();
        for (axis, along) in [Tile::x, Tile::y].into_iter().enumerate() {
            let beyond = start + self.offset(axis) + self.bands[axis];
            let [old, new] = [from, to].map(|tile| tile.map_or(beyond, |tile| start + self.band(axis, along(tile))));
            self.before[old.min(new) + 1..=old.max(new)].iter_mut().for_each(|set| *set ^= 1 << (id.index() % 64));
        }
    }

    /// Notes whose a unit is.
    pub fn enlist(&mut self, id: UnitId, side: Side) {
        self.sides[side as usize].insert(id);
    }

    /// The units within some bounds, and perhaps a few just outside, in order of id: one side's, or all.
    #[inline]
    pub fn within(&self, bounds: Bounds, side: Option<Side>) -> impl Iterator<Item = UnitId> + use<'_> {
        let (left, right) = (self.band(0, bounds.left), self.band(0, bounds.right) + 1);
        let (top, bottom) = (self.band(1, bounds.top), self.band(1, bounds.bottom) + 1);
        ids_in(self.words, move |word| {
            let sets = &self.before[word * self.stride()..];
            let wanted = side.map_or(u64::MAX, |side| self.sides[side as usize].0[word]);
            wanted & sets[right] & !sets[left] & sets[bottom] & !sets[top]
        })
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
