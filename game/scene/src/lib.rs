//! What is seen and heard: the level's nodes, figures, camera, effects and sound.
//!
//! This crate is a part of the game, and none of it is promised to other programs.
#![allow(missing_docs, reason = "only the game's own crates see this")]

mod battlefield;
mod bursts;
mod camera;
mod creatures;
mod effects;
mod flight;
mod fog;
mod ground;
mod props;
mod render;
mod scatter;
mod soldier;
mod sounds;
#[cfg(test)]
mod tests;

pub use bursts::SCORCHING_BURST;
pub use camera::OverheadCamera;
pub use flight::Flight;
pub use props::Gaze;
pub use soldier::Soldier;
pub use sounds::Volumes;

pub use battlefield::{Battlefield, Frame, Pose};
pub use render::{MarkMesh, Marks, StagePass};

use battlefield::Workshop;
use bocage_level::{assets, space};
