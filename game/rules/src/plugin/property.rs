//! The registry through which a plugin gives brains something new to weigh.

use super::Plan;
use crate::{Unit, View};

/// Something that the AI thinks of doing, as a [`BrainProperty`] is shown it.
#[derive(Clone, Copy)]
pub struct Prospect<'a> {
    view: &'a View,
    actor: &'a Unit,
    plan: Option<&'a Plan>,
}

impl<'a> Prospect<'a> {
    /// A unit on the tile in question, and what it would do there, if anything.
    pub fn new(view: &'a View, actor: &'a Unit, plan: Option<&'a Plan>) -> Self {
        Self { view, actor, plan }
    }

    /// All that the side knows.
    pub fn view(&self) -> &'a View {
        self.view
    }

    /// The unit, imagined on the tile that it would move to or act from.
    pub fn actor(&self) -> &'a Unit {
        self.actor
    }

    /// The plan of the action being scored; none while a tile is being scored.
    pub fn plan(&self) -> Option<&'a Plan> {
        self.plan
    }
}

/// A named number that a brain's considerations can read. Submit one to `inventory`.
///
/// ```
/// use bocage_rules::BrainProperty;
///
/// inventory::submit!(BrainProperty::new("height", [0.0, 3.0], |prospect| prospect.actor().at().floor().into()));
/// assert!(BrainProperty::all().iter().any(|property| property.name() == "height"));
/// ```
pub struct BrainProperty {
    name: &'static str,
    range: [f64; 2],
    read: fn(&Prospect) -> f64,
}

inventory::collect!(BrainProperty);

impl BrainProperty {
    /// A property with the values that count as 0 and as 1. `read` must depend on its argument alone.
    pub const fn new(name: &'static str, range: [f64; 2], read: fn(&Prospect) -> f64) -> Self {
        Self { name, range, read }
    }

    /// Every property submitted, sorted by name, since link order varies.
    pub fn all() -> Vec<&'static Self> {
        let mut all: Vec<_> = inventory::iter::<Self>().collect();
        all.sort_by_key(|property| property.name);
        all
    }

    /// What brain files call it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The values that count as 0 and as 1.
    pub fn range(&self) -> [f64; 2] {
        self.range
    }

    /// Its value, in its own units.
    pub fn read(&self, prospect: &Prospect) -> f64 {
        (self.read)(prospect)
    }
}
