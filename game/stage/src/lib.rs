//! Bocage on the Fyrox engine: levels, and the window in which battles are played.

mod assets;
mod guard;
mod level;
mod space;

pub use level::{GamePlugin, LevelError, Levels};
