//! The terrain, and the questions that depend on it alone: paths, sight, cover and blasts.

mod area;
mod cover;
mod frontier;
mod grid;
mod path;
mod sight;
mod sight_cache;

pub use area::Area;
pub use cover::Protection;
pub use grid::{Field, StepCosts};
pub use path::{Path, Reach};
