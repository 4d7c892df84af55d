//! What the palette's tools do to a level. None of it needs a window.

mod area;
mod catalogue;
mod change;
mod goals;
mod grid;
mod group;
mod motion;
mod plan;
mod resize;
mod roofs;
mod rooms;
mod spread;
mod stamp;
mod steps;
mod stroke;
mod template;
mod tool;

pub use area::Area;
pub use catalogue::{Catalogue, Category, Prefab};
pub use change::Change;
pub use goals::Slot;
pub use motion::zone_of;
pub use plan::Plan;
pub use rooms::Material;
pub use stamp::Stamp;
pub use stroke::Stroke;
pub use template::{Start, create_level};
pub use tool::{Spread, Tool, ToolOptions};
