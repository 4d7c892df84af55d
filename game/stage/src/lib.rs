//! The window in which Bocage is played: input, the HUD and the menus.
//!
//! Its modules are layers, and each uses only those before it:
//!
//! | module | job |
//! |---|---|
//! | `intent` | what the player can ask for, by whatever device |
//! | `controls` | what each key or button is called |
//! | `ui` | fills, icons and text, and what a click on each place means |
//! | `director` | how a battle's events look in the scene, and how long each takes |
//! | `hud`, `menu` | what is drawn over the scene |
//! | `input` | turns the mouse, the keyboard and the gamepad into intents |
//! | `app` | carries intents out, and holds all of the above |
//! | `window` | the system's window, and the loop of frames |

mod app;
mod controls;
mod director;
mod hud;
mod input;
mod intent;
mod menu;
mod ui;
mod window;

pub use app::fresh_seed;
pub use bocage_content::mods::{rules, skipped_mods, unread_mod_files};
pub use bocage_level::{EnginePlugin, GamePlugin, LevelError, Levels, life};
#[doc(hidden)]
pub use window::Seating;
pub use window::{Opening, WindowError, platform::*};

use bocage_content::{user::settings, words};
use bocage_level::{self as level, assets, space};
use bocage_scene as scene;
