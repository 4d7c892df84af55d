//! What a brain file describes.

mod consideration;
mod option;
mod property;

use crate::{Selection, names};
pub use consideration::Consideration;
pub use option::BrainOption;
pub use property::Property;

/// For a game that adds no keys of its own to a brain or to its options.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[non_exhaustive]
pub struct NoKeys {}

/// Options and a selector, read from TOML and checked.
///
/// `B` holds the game's own keys at the top of the file, and `O` those on each option. Each is a
/// struct that derives `Deserialize`. A key that belongs neither to it nor to this crate is an
/// error. Give nested structs `#[serde(deny_unknown_fields)]` for the same check, and avoid
/// `#[serde(flatten)]`, which hides the list of keys.
///
/// ```
/// use bocage_utility::{Brain, NoKeys};
///
/// #[derive(serde::Deserialize)]
/// struct Order {
///     action: String,
/// }
///
/// let text = "version = 1\n[[option]]\nname = 'fire'\naction = 'shoot'";
/// let brain: Brain<NoKeys, Order> = text.parse()?;
/// assert_eq!(brain.options()[0].keys().action, "shoot");
/// # Ok::<(), bocage_utility::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Brain<B = NoKeys, O = NoKeys> {
    pub(crate) description: String,
    pub(crate) selector: Selection,
    pub(crate) interval: f64,
    pub(crate) inertia: f64,
    pub(crate) history: usize,
    pub(crate) properties: Vec<Property>,
    pub(crate) property_lines: Vec<usize>,
    pub(crate) considerations: Vec<Consideration>,
    pub(crate) options: Vec<BrainOption<O>>,
    pub(crate) keys: B,
}

impl<B, O> Brain<B, O> {
    /// What its designer says about it; may be empty.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// How it picks among scored candidates.
    pub fn selector(&self) -> &Selection {
        &self.selector
    }

    /// Seconds between an agent's decisions.
    pub fn interval(&self) -> f64 {
        self.interval
    }

    /// The share by which an agent raises the score of the option that it is running.
    pub fn inertia(&self) -> f64 {
        self.inertia
    }

    /// How many episodes an agent remembers.
    pub fn history_limit(&self) -> usize {
        self.history
    }

    /// The properties that the file declares: stored ones, and new ranges for the game's.
    pub fn properties(&self) -> &[Property] {
        &self.properties
    }

    /// The shared considerations, then those written inside options.
    pub fn considerations(&self) -> &[Consideration] {
        &self.considerations
    }

    /// The options in file order. An index here identifies an option everywhere.
    pub fn options(&self) -> &[BrainOption<O>] {
        &self.options
    }

    /// The index of the option with this name.
    pub fn find_option(&self, name: &str) -> Option<usize> {
        self.options.iter().position(|option| names::same(&option.name, name))
    }

    /// The game's own keys at the top of the file.
    pub fn keys(&self) -> &B {
        &self.keys
    }
}
