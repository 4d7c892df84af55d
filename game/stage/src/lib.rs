//! The window in which Bocage is played: input, the HUD and the menus.

mod app;
mod hud;
mod intent;
mod kept;
mod menu;
mod play;
mod records;
mod settings;
mod ui;
mod window;
mod words;

pub use app::fresh_seed;
pub use bocage_content::mods::{rules, skipped_mods};
pub use bocage_level::{GamePlugin, LevelError, Levels, life};
pub use window::{Opening, WindowError, open};

use bocage_content::{guard, mods};
use bocage_level::{self as level, assets, space};
use bocage_scene as scene;
