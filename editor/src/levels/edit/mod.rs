//! What the palette's tools do to a level. None of it needs a window.

mod catalogue;
mod change;
mod plan;
mod stroke;
mod template;

pub use catalogue::{Category, Prefab, Tool};
pub use change::Change;
pub use plan::Plan;
pub use stroke::Stroke;
pub use template::{Start, create_level};
