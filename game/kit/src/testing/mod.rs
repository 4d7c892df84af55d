//! Tests for plugins, with the game's rule tables built in.
//!
//! Most plugins need only [`plugin_tests!`](crate::plugin_tests), which calls the two functions here.

mod conformance;
mod scenarios;

pub use conformance::Conformance;
pub use scenarios::run_scenarios;

use bocage_rules::Rulebook;
use std::{path::Path, sync::Arc};

/// Runs the [`Conformance`] check on all that a crate registers, adding the battles of its scenarios.
///
/// # Panics
/// When a plugin does not conform, or a scenario cannot be read.
pub fn check_conformance(crate_name: &str, scenarios: impl AsRef<Path>) {
    let check = Conformance::new(standard_rules()).only_crate(crate_name);
    let battles = scenarios::load_all(scenarios.as_ref()).into_iter().map(|(_, scenario)| scenario.battle().clone());
    fail_on(&battles.fold(check, Conformance::also_on).violations());
}

fn standard_rules() -> Arc<Rulebook> {
    Rulebook::standard().unwrap_or_else(|error| panic!("{error}"))
}

fn fail_on(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
