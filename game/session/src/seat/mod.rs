//! Who leads each side, and a brain's thinking.

mod brain;
mod seats;
mod thinker;

pub use brain::{Brain, Reasons};
pub use seats::{Player, Seats};
pub use thinker::{BrainFault, Thinker};
