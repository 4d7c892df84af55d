//! The computer's side of Bocage: brains that score plans, a search over a squad's turn, and simulation.
//!
//! A [`Captain`] turns a side's [`View`](bocage_rules::View) into its next command, by a brain file
//! as `docs/brains.md` describes. A [`Simulation`] lets two of them fight many battles.
//!
//! The modules form layers, each of which uses only those before it:
//!
//! | module | job |
//! |---|---|
//! | `dice` | the AI's own chance |
//! | `board` | what a view implies: threats, routes, targets and planned actions |
//! | `property` | the named numbers that a brain can weigh |
//! | `brain` | finding, reading and checking brain files |
//! | `choice` | what one unit could do next, scored |
//! | `search` | the best turn for a squad |
//! | `plan` | which of several such turns does best when played out |
//! | `captain` | which unit goes next and by which brain, with the reasons |
//! | `debrief` | how the dice fell in a battle, and where another order was better |
//! | `sim` | many battles |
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

mod board;
mod brain;
mod captain;
mod choice;
mod debrief;
mod dice;
mod plan;
mod property;
mod search;
mod sim;

pub use brain::{
    BrainError, brain_file, brain_names, check_brain_file, check_brains, replace_brain_folders, shipped_brains,
    use_brain_folders,
};
pub use captain::{Captain, Captains, ReplacedBrain, SoldierBrain, Thoughts, earlier_views};
pub use debrief::{Blunder, Cost, Luck, PackedBlunder, blunders};
pub use sim::{Share, Shots, Simulation, Summary};

/// The first name of [`SoldierBrain`].
pub type Blueprint = SoldierBrain;
