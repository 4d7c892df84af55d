//! The models that move about: soldiers and animals.

mod animator;
mod creatures;
mod soldier;

pub use creatures::Creatures;
pub use soldier::{Soldier, stance};
