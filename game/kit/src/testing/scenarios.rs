use super::{fail_on, standard_rules};
use bocage_rules::{Brains, Language, NoBrains, Phrasebook, Scenario, Transcript};
use std::path::{Path, PathBuf};

/// Runs every scenario in a folder against its `[expect]` table.
///
/// # Panics
/// When a scenario cannot be read, an expectation is not met, or the folder has no scenario.
pub fn run_scenarios(folder: impl AsRef<Path>) {
    run_scenarios_with(folder, &NoBrains);
}

/// As [`run_scenarios`], with brains to play `auto` orders.
///
/// # Panics
/// As [`run_scenarios`] does.
pub fn run_scenarios_with(folder: impl AsRef<Path>, brains: &dyn Brains) {
    let failures = load_all(folder.as_ref()).into_iter().flat_map(|(file, scenario)| {
        let faults = scenario.run(brains).map_or_else(|error| vec![error.to_string()], |run| failures(&run));
        faults.into_iter().map(move |fault| format!("{}: {fault}", file.display()))
    });
    fail_on(&failures.collect::<Vec<_>>());
}

/// What was not met, and then what may explain it: the plans that were dropped, and the whole battle.
fn failures(run: &Transcript) -> Vec<String> {
    let (game, mut lines) = (run.game(), run.unmet().to_vec());
    if !lines.is_empty() {
        let english = Phrasebook::new(Language::English, game.battle().rules());
        lines.extend(game.history().flat_map(|(_, report)| report.faults()).map(|fault| english.say(fault.clone())));
        lines.extend(run.notices().iter().cloned());
        lines.push(format!("this is what happened:\n{}", game.log().collect::<Vec<_>>().join("\n")));
    }
    lines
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
