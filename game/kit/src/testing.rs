//! Tests for plugins, with the game's rule tables built in.

use bocage_rules::{NoBrains, Rulebook, Scenario};
use std::path::Path;

/// Runs every scenario in a folder against its `[expect]` table.
///
/// # Panics
/// When a scenario cannot be read, an expectation is not met, or the folder has no scenario.
pub fn run_scenarios(folder: impl AsRef<Path>) {
    let rules = Rulebook::standard().unwrap_or_else(|error| panic!("{error}"));
    let entries = std::fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.as_ref().display()));
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")));
    files.sort();
    assert!(!files.is_empty(), "{} holds no scenario", folder.as_ref().display());

    let failures = files.iter().flat_map(|file| {
        let run = Scenario::load(file, rules.clone()).and_then(|scenario| scenario.run(&NoBrains));
        let faults = run.map_or_else(|error| vec![error.to_string()], |run| run.unmet().to_vec());
        faults.into_iter().map(move |fault| format!("{}: {fault}", file.display()))
    });
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
