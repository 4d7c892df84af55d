//! What real-time brains can do and notice, as the game and its plugins register it.

use super::Creature;
use bocage_utility::Behaviour;

pub(super) type Conduct = Box<dyn for<'a> Behaviour<Creature<'a>>>;

/// A behaviour that an option of a real-time brain can name. Submit one to `inventory`.
pub struct Habit {
    name: &'static str,
    pub(super) make: fn() -> Conduct,
}

/// A property that a real-time brain can read. Submit one to `inventory`.
pub struct Sense {
    pub(super) name: &'static str,
    pub(super) range: [f64; 2],
    pub(super) read: fn(&Creature) -> f64,
}

inventory::collect!(Habit);
inventory::collect!(Sense);

/// Link order varies, so a registry is sorted.
fn sorted<T: inventory::Collect>(name: fn(&T) -> &'static str) -> Vec<&'static T> {
    let mut all: Vec<_> = inventory::iter::<T>().collect();
    all.sort_by_key(|entry| name(entry));
    all
}

impl Habit {
    /// `make` is called once for each creature.
    pub const fn new(name: &'static str, make: fn() -> Conduct) -> Self {
        Self { name, make }
    }

    /// Every behaviour submitted, sorted by name.
    pub fn all() -> Vec<&'static Self> {
        sorted(Self::name)
    }

    /// What brain files call it.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

impl Sense {
    /// A property with the values that count as 0 and as 1.
    pub const fn new(name: &'static str, range: [f64; 2], read: fn(&Creature) -> f64) -> Self {
        Self { name, range, read }
    }

    pub(super) fn all() -> Vec<&'static Self> {
        sorted(|sense: &Self| sense.name)
    }
}
