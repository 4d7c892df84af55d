//! All that a Bocage plugin imports.
//!
//! `use bocage_kit::prelude::*` gives the contract with the rules, the macros that register an
//! action, status or zone, and the parts that several actions share. [`testing`] has the scenario
//! harness and the conformance check. `docs/plugins.md` in the repository is the tutorial.

mod blast;
mod gunshot;
mod macros;
mod salvage;
pub mod testing;
mod throw;

pub use blast::Blast;
pub use bocage_rules as rules;
pub use gunshot::Gunshot;
pub use salvage::Salvage;
pub use throw::Throw;
#[doc(hidden)]
pub use {inventory, serde};

/// The names that most plugins need.
pub mod prelude {
    pub use crate::{Blast, Gunshot, Salvage, Throw, action, asset, status, zone};
    pub use bocage_rules::{
        Action, ActionInfo, Aim, Area, Branch, Condition, Context, Cover, Cue, Effect, Event, Holder, Item, Message,
        Plan, Refusal, Side, Spot, Target, Tile, Unit, UnitId, View,
    };
}
