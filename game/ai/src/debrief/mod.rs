//! What a battle teaches: how the dice fell, and where another order was clearly better.

mod judgement;
mod luck;
mod suspect;

pub use judgement::{Blunder, Cost, PackedBlunder, blunders};
pub use luck::Luck;
