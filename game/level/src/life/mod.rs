//! Life in the levels that has no bearing on the rules: models that act in real time by a brain.
//!
//! A plugin gives such brains more to do and to notice by submitting a [`Habit`] or a [`Sense`]:
//!
//! ```
//! use bocage_level::life::{Creature, Habit, Sense};
//! use bocage_utility::{Behaviour, Stored};
//!
//! struct Doze;
//!
//! impl Behaviour<Creature<'_>> for Doze {
//!     fn enter(&mut self, creature: &mut Creature, _: &mut Stored) {
//!         creature.play("rest");
//!     }
//! }
//!
//! inventory::submit!(Habit::new("doze", || Box::new(Doze)));
//! inventory::submit!(Sense::new("round", [1.0, 30.0], |creature| creature.view().round().into()));
//! assert!(Habit::all().iter().any(|habit| habit.name() == "doze"));
//! ```

mod brain;
mod creature;
mod habits;
mod population;
mod registry;
#[cfg(test)]
mod tests;

pub use brain::LifeBrain;
pub use creature::Creature;
#[doc(hidden)]
pub use population::Population;
pub use registry::{Habit, Sense};
