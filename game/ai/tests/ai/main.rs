//! The AI, tried in small battles.

mod buildings;
mod classic;
mod expert;
mod fairness;
mod files;
mod habits;
mod kit;
mod missions;
mod plugins;
mod simulation;
mod support;
mod tactics;

use bocage_actions as _;
