//! What the person has in hand, and what a click would do with it. All of it comes from a view alone.

mod drive;
mod hazard;
mod outcome;
mod patch;
mod preview;
mod state;

pub use drive::Drive;
pub use hazard::Hazard;
pub use outcome::{Case, Change, Outcome};
pub use patch::{Patch, Source, middle_of};
pub use preview::{Preview, Ranges, flankers};
pub use state::{Offer, Selection};
