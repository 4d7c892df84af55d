//! The models that move about: soldiers, vehicles and animals.

mod animator;
mod creatures;
mod soldier;
mod vehicle;

pub use creatures::Creatures;
pub use soldier::{Soldier, stance};
