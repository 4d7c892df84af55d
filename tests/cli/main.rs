//! The command line, run as a user runs it: as a process, in a folder of its own, with no display.

mod balance;
mod brains;
mod campaign;
mod check;
mod conventions;
mod levels;
mod missions;
mod mods;
mod release_paths;
mod rule_sets;
mod run;
mod sandbox;
mod saves;
mod sim;

// Levels that are read in this process need the actions too.
use bocage as _;
