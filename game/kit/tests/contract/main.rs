//! The contract between the rules and plugins, tried with plugins that are made up for each test.

#[macro_use]
mod made_up;

mod conformance;
mod effects;
mod faults;
mod harness;
mod hooks;
mod lasting;
