//! What the person has in hand, and what a click would do with it. All of it comes from a view alone.

mod preview;
mod state;

pub use preview::{Preview, Ranges, flankers};
pub use state::{Offer, Selection};
