//! The state of a battle, each side's knowledge of it, and how commands change both.
//!
//! A command becomes a plan, the plan's effects become events, and only events change a
//! `World`. There are three worlds: the true one, and one in each side's [`View`], which is
//! given only the events that the side could perceive.

mod access;
mod alert;
mod carrying;
mod changes;
mod command;
mod dice;
mod drives;
mod driving;
mod effects;
mod event;
mod explosives;
mod facts;
mod firing;
mod game;
mod hulls;
mod items;
mod kinds;
mod layout_check;
mod light;
mod logic_check;
mod moments;
mod noise;
mod objective;
mod objective_kinds;
mod orders;
mod passengers;
mod patrol;
mod perception;
mod places;
mod playable;
mod props;
mod reactions;
mod recent;
mod reserves;
mod resolver;
mod response;
mod scouted;
mod senses;
mod sight;
mod sightings;
mod size;
mod state;
mod stats;
mod surprises;
mod trial;
mod trigger;
mod trigger_kinds;
mod unit;
mod unseen;
mod validate;
mod verdict;
mod view;
mod walking;
mod wants;
mod world;
mod zone;

pub use command::{Blow, Command, Commander, Report};
pub(crate) use dice::Dice;
pub use drives::{DriveCosts, Drives};
pub use event::Event;
pub use facts::Facts;
pub use game::Game;
pub(crate) use game::MAX_UNDO;
/// [`ObjectiveState`], by its first name.
pub use objective::ObjectiveState as Standing;
pub(crate) use objective::objective_kind;
pub use objective::{ObjectiveEntry, ObjectiveKind, ObjectiveState, Progress};
pub(crate) use recent::Recent;
pub use recent::{CommandResult, RecentTurn};
pub use reserves::Arrival;
pub(crate) use response::response_kind;
pub use response::{Consequence, ResponseKind};
pub use size::HullArc;
pub use state::Battle;
pub(crate) use trigger::trigger_kind;
pub use trigger::{TriggerEntry, TriggerKind};
pub use unit::{Item, Unit, UnitId, UnitState};
pub(crate) use view::Memory;
pub use view::View;
pub use wants::Want;
pub(crate) use world::{Assisted, Situation, World};
pub use zone::Zone;
