//! Tests for plugins, with the game's rule tables built in.
//!
//! Most plugins need only [`plugin_tests!`](crate::plugin_tests), which calls the two functions here.

mod conformance;
mod scenarios;

pub use conformance::Conformance;
pub use scenarios::{run_scenarios, run_scenarios_with};

use bocage_rules::Rulebook;
use std::{path::Path, sync::Arc};

/// Runs the [`Conformance`] check on all that a crate registers, adding the battles of its scenarios: under the
/// first rule set that the crate is in, and under any other that a scenario names.
///
/// # Panics
/// When a plugin does not conform, or a scenario cannot be read.
pub fn check_conformance(crate_name: &str, scenarios: impl AsRef<Path>) {
    let (scenarios, standard) = (scenarios::load_all(scenarios.as_ref()), standard_rules());
    let is_in = |rules: &Rulebook| {
        rules
            .actions()
            .iter()
            .map(|it| it.source())
            .chain(rules.conditions().map(|it| it.source()))
            .any(|it| it == crate_name)
    };
    let first = standard.under_each_set().find(|rules| is_in(rules)).map_or(standard.set(), Rulebook::set);
    for set in Rulebook::SETS {
        let battles: Vec<_> =
            scenarios.iter().map(|(_, it)| it.battle().clone()).filter(|it| it.rules().set() == set).collect();
        if set == first || !battles.is_empty() {
            let check = Conformance::new(standard.under(set).unwrap_or_else(|error| panic!("{error}")));
            fail_on(&battles.into_iter().fold(check.only_crate(crate_name), Conformance::also_on).violations());
        }
    }
}

fn standard_rules() -> Arc<Rulebook> {
    Rulebook::standard().unwrap_or_else(|error| panic!("{error}"))
}

fn fail_on(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
