//! From property values to scores.

mod bind;
mod combine;
mod evaluator;
mod explain;
mod stored;

pub use combine::Combine;
pub use evaluator::Evaluator;
pub use explain::{Decision, Explanation, Term};
pub use stored::Stored;
