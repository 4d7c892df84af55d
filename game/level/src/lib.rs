//! Levels: Fyrox scenes whose scripts say what the rules should see.
//!
//! This crate is a part of the game: only what `bocage-stage` re-exports from it is promised to other programs.

pub mod animation;
pub mod assets;
pub mod dress;
mod export;
pub mod lamps;
mod levels;
pub mod life;
pub mod lighting;
pub mod outfit;
mod piece;
mod play;
mod plugins;
mod pose;
mod prefabs;
mod problem;
mod problems;
mod read;
pub mod scripts;
pub mod space;
mod stored;
mod warnings;
pub mod write;

pub use assets::{Assets, start_engine};
pub use export::{UsedFiles, export};
pub use levels::{LevelError, Levels};
pub use piece::{Piece, instantiate, size_of};
pub use plugins::EnginePlugin;
pub use pose::Pose;
pub use problem::Problem;
pub use read::{Layer, Level, Nodes, Thing};
pub use scripts::GamePlugin;
pub use stored::Stored;
pub use warnings::{is_stock_shader, warnings};
