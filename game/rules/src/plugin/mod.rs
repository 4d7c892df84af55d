//! The contract between the rules and a plugin.

mod action;
mod chance;
mod condition;
mod cue;
mod effect;
mod plan;
mod property;
mod refusal;
mod registration;
mod stat;
mod strike;

pub use action::{Action, Context, Cost, Role, Target, TargetKind};
pub use chance::{Aim, Chance};
pub use condition::{Condition, Moment};
pub use cue::Cue;
pub use effect::{Effect, Holder, Who};
pub use plan::{Branch, Plan};
pub use property::{BrainProperty, Prospect};
pub use refusal::Refusal;
pub use registration::{Asset, Registration};
pub(crate) use registration::{Behaviour, Build};

pub use stat::Stat;
pub use strike::Strike;
