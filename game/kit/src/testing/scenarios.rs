use super::{fail_on, standard_rules};
use bocage_rules::{NoBrains, Scenario};
use std::path::{Path, PathBuf};

/// Runs every scenario in a folder against its `[expect]` table.
///
/// # Panics
/// When a scenario cannot be read, an expectation is not met, or the folder has no scenario.
pub fn run_scenarios(folder: impl AsRef<Path>) {
    let failures = load_all(folder.as_ref()).into_iter().flat_map(|(file, scenario)| {
        let faults = scenario.run(&NoBrains).map_or_else(|error| vec![error.to_string()], |run| run.unmet().to_vec());
        faults.into_iter().map(move |fault| format!("{}: {fault}", file.display()))
    });
    fail_on(&failures.collect::<Vec<_>>());
}

pub(super) fn load_all(folder: &Path) -> Vec<(PathBuf, Scenario)> {
    let entries = std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")));
    files.sort();
    assert!(!files.is_empty(), "{} holds no scenario", folder.display());
    let load = |file: PathBuf| match Scenario::load(&file, standard_rules()) {
        Ok(scenario) => (file, scenario),
        Err(error) => panic!("{}: {error}", file.display()),
    };
    files.into_iter().map(load).collect()
}
