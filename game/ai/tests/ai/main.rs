//! The AI, tried in small battles.

mod buildings;
mod classic;
mod debrief;
mod expert;
mod fairness;
mod faults;
mod files;
mod habits;
mod kit;
mod missions;
mod objectives;
mod patrols;
mod planning;
mod plugins;
mod puzzles;
mod scenarios;
mod simulation;
mod small_battles;
mod stalls;
mod support;
mod tactics;

use bocage_actions as _;
