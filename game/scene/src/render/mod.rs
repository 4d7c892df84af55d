//! Draws the one scene in either of two tiers, and over it the fog of war, outlines and marks.

mod daylight;
mod marks;
mod pass;
mod picture;
mod plain;
mod shader;
mod shadow;
mod target;
mod tier;

pub use daylight::Daylight;
pub use marks::{MarkMesh, MarkSurface, Marks};
pub use pass::StagePass;
pub use picture::{Figure, Maps, Patch, Picture, masks, texture};
pub use target::Target;
pub use tier::Tier;
