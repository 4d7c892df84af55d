//! All that a Bocage plugin imports.
//!
//! `use bocage_kit::prelude::*` gives the contract with the rules, the macros that register an
//! action, status, zone, perk, objective, trigger or response, and the parts that several actions share. [`testing`] has the scenario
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
pub use {bocage_kit_files as files, inventory, serde};

/// The names that most plugins need.
pub mod prelude {
    pub use crate::{
        Blast, Gunshot, Salvage, Throw, action, asset, numbers, objective, perk, response, status, submit, trigger,
        zone,
    };
    pub use bocage_rules::{
        Action, ActionInfo, Aim, Area, Branch, Clause, Condition, Consequence, Context, Cover, Cue, Detail, Direction,
        DriveCosts, Effect, Event, Facts, Field, Holder, HullArc, Item, Layout, Message, Moment, Objective,
        ObjectiveKind, ObjectiveState, Passage, Plan, Progress, Prop, PropId, PropState, Refusal, ResponseKind, Role,
        Rulebook, Side, Spot, Stat, Strike, Target, TargetKind, Tile, Trigger, TriggerKind, Unit, UnitId, UnitState,
        View, Want, Who, Zone,
    };
}
