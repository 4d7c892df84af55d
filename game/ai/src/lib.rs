//! The computer's side of Bocage: brains that score plans, a search over a squad's turn, and simulation.
//!
//! A [`Captain`] turns a side's [`View`](bocage_rules::View) into its next command, by a brain file
//! as `docs/brains.md` describes. A [`Simulation`] lets two of them fight many battles.
//!
//! ```
//! use bocage_actions as _;
//! use bocage_ai::{Captain, Simulation};
//! use bocage_rules::{Battle, Difficulty, Layout, Rulebook, Side, Spawn, Tile};
//!
//! let mut layout = Layout::new(12, 4);
//! layout.spawns.push(Spawn::new(Side::Allies, "infantry", Tile::new(0, 0)));
//! layout.spawns.push(Spawn::new(Side::Axis, "medic", Tile::new(11, 3)));
//! let battle = Battle::new(Rulebook::standard()?, layout, Difficulty::Hard, 1)?;
//!
//! println!("{}", Captain::new(Some("hard"))?.explain(battle.view(Side::Allies)));
//!
//! let summary = Simulation::new(battle, Captain::new(Some("hard"))?, Captain::new(None)?)?.run(4, 0, || ());
//! assert_eq!(summary.wins(Side::Allies) + summary.wins(Side::Axis) + summary.draws(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blueprint;
mod board;
mod brain;
mod captain;
mod dice;
mod play;
mod property;
mod search;
mod sim;
mod thoughts;

pub use blueprint::Blueprint;
pub use brain::{
    BrainError, brain_file, brain_names, check_brain_file, check_brains, shipped_brains, use_brain_folders,
};
pub use captain::{Captain, Captains};
pub use sim::{Share, Shots, Simulation, Summary};
pub use thoughts::Thoughts;
