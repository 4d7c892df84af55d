//! The AI, tried in small battles.

mod classic;
mod expert;
mod fairness;
mod files;
mod habits;
mod missions;
mod plugins;
mod simulation;
mod support;
mod tactics;

use bocage_actions as _;
