//! What is seen and heard: the level's nodes, figures, camera, effects and sound, in two render tiers.
//!
//! This crate is a part of the game, and none of it is promised to other programs.
//! Its layers, lowest first: `camera`, `flight` and `region`; `render`; `field`, `figures`, `effects`, `particles`
//! and `sounds`; `battlefield`.
#![allow(missing_docs, reason = "only the game's own crates see this")]

mod battlefield;
mod camera;
mod effects;
mod field;
mod figures;
mod flight;
mod particles;
mod region;
mod render;
mod sounds;
#[cfg(test)]
mod tests;

pub use battlefield::{Battlefield, Frame, Pose};
pub use camera::OverheadCamera;
pub use field::Gaze;
pub use figures::Soldier;
pub use flight::Flight;
pub use render::{MarkMesh, Marks, StagePass, Tier};
pub use sounds::Volumes;

use bocage_level::{assets, space};
