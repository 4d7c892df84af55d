//! Bocage on the Fyrox engine: levels, and the window in which battles are played.

mod app;
mod assets;
#[doc(hidden)]
pub mod editing;
mod guard;
mod hud;
mod intent;
mod kept;
mod level;
pub mod life;
mod menu;
mod mods;
mod play;
mod records;
mod render;
mod scene;
mod settings;
mod space;
mod ui;
mod window;
mod words;

pub use app::fresh_seed;
pub use level::{GamePlugin, LevelError, Levels};
pub use mods::{rules, skipped_mods};
pub use window::{Opening, WindowError, open};
