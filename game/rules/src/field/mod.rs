//! The terrain, and the questions that depend on it alone: paths, sight, cover and blasts.

mod area;
mod cover;
mod grid;
mod ledger;
mod path;
mod prop;
mod sight;
mod sight_cache;
mod tile;

pub use area::Area;
pub use cover::{Cover, Protection};
pub use grid::{Field, StepCosts};
pub use path::{Path, Reach};
pub use prop::{Passage, Prop, PropId, PropState, Spot};
pub use tile::{Direction, Tile};
