//! The terrain, and the questions that depend on it alone: paths, sight, cover and blasts.

mod area;
mod bounds;
mod cover;
mod flight;
mod frontier;
mod grid;
mod hull;
mod lamplight;
mod path;
mod prop_index;
mod shadows;
mod sight;
mod sight_cache;
mod walls;

pub use area::Area;
pub(crate) use bounds::Bounds;
pub use cover::Protection;
pub(crate) use flight::Flight;
pub use grid::{Field, StepCosts};
pub use path::{Path, Reach};
pub(crate) use walls::columns;
