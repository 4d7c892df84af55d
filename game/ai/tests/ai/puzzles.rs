//! The files in `tests/puzzles`, each of which has one right idea.

use bocage_ai::Captains;
use bocage_rules::{Rulebook, Scenario};

/// The puzzles that a brain fails with any of two seeds, and how many there are in all.
fn failed(brain: &str) -> (Vec<String>, usize) {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/puzzles")).unwrap();
    let files = Vec::from_iter(files.map(|entry| entry.unwrap().path()));
    let failures = files.iter().filter_map(|file| {
        let text = std::fs::read_to_string(file).unwrap().replace("auto expert", &format!("auto {brain}"));
        (1..=2).find_map(|seed| {
            let scenario = Scenario::parse(&format!("seed = {seed}\n{text}"), Rulebook::standard().unwrap()).unwrap();
            Some(format!("{}: {}", file.display(), scenario.run(&Captains).unwrap().unmet().first()?))
        })
    });
    (failures.collect(), files.len())
}

#[test]
fn expert_solves_every_puzzle() {
    let (failed, all) = failed("expert");
    assert!(failed.is_empty() && all > 20, "{failed:#?} of {all}");
}

#[test]
fn the_puzzles_tell_a_brain_that_plans_from_those_that_do_not() {
    let [easy, hard] = ["easy", "hard"].map(|brain| failed(brain).0.len());
    assert!(hard >= 6 && easy > hard, "easy fails {easy}, and hard {hard}");
}
