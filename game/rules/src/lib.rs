//! The rules of Bocage, with no engine in them.
//!
//! An [`Action`] is a pure function from what a side knows, its [`View`], to a [`Plan`]. A
//! [`Battle`] rolls the plan and applies its [`Effect`]s, and tells each side the [`Event`]s that
//! it could perceive. Actions come from plugins, which a [`Rulebook`] gathers with the rule tables.
//!
//! Each folder imports only from those before it: `text` and the single files, `layout`, `field`, the core, `save`, `scenario`
//! and `skirmish`. The core is `plugin`, `rulebook` and `battle`, which cannot be parted: a view holds
//! the rulebook, which holds the plugins, which are given a view.
//!
//! ```
//! use bocage_rules::{Battle, Command, Difficulty, Layout, Rulebook, Side, Spawn, Tile};
//!
//! let mut layout = Layout::new(30, 4);
//! layout.spawns.push(Spawn::new(Side::Allies, "infantry", Tile::new(0, 0)));
//! layout.spawns.push(Spawn::new(Side::Axis, "medic", Tile::new(29, 0)));
//! let mut battle = Battle::new(Rulebook::standard()?, layout, Difficulty::Hard, 1)?;
//!
//! // The medic is too far off to be seen.
//! assert_eq!(battle.view(Side::Allies).units().count(), 1);
//! assert!(battle.execute(&Command::EndTurn).is_ok());
//! assert_eq!(battle.turn(), Side::Axis);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod battle;
#[doc(hidden)]
pub mod draw;
mod field;
mod format;
mod layout;
mod plugin;
mod rulebook;
mod save;
mod scenario;
mod skirmish;
mod text;

pub use battle::*;
pub use field::*;
pub use layout::*;
pub use plugin::*;
pub use rulebook::*;
pub use save::*;
pub use scenario::*;
pub use skirmish::*;
pub use text::*;
