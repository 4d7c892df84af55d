//! The rules as their users meet them, with the actions that ship with the game.

use bocage_actions as _;

mod battle;
mod field;
mod layout;
mod overrides;
mod save;
mod scenario;
mod skirmish;
mod support;
