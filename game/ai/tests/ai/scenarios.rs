//! The files in `tests/scenarios`, each of which shows `hard` using a mechanic or answering it.

use bocage_ai::Captains;
use bocage_rules::{Rulebook, Scenario};

fn unmet(brain: &str, keeps: fn(&str) -> bool) -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenarios")).unwrap();
    let files: Vec<_> =
        files.map(|entry| entry.unwrap().path()).filter(|file| keeps(&file.to_string_lossy())).collect();
    assert!(!files.is_empty());
    let runs = files.iter().flat_map(|file| {
        let text = std::fs::read_to_string(file).unwrap().replace("auto hard", &format!("auto {brain}"));
        let run = Scenario::parse(&text, Rulebook::standard().unwrap()).unwrap().run(&Captains).unwrap();
        run.unmet().iter().chain(run.notices()).map(|fault| format!("{}: {fault}", file.display())).collect::<Vec<_>>()
    });
    runs.collect()
}

#[test]
fn hard_uses_each_mechanic_and_answers_it() {
    assert_eq!(unmet("hard", |_| true), [""; 0]);
}

#[test]
fn expert_keeps_out_of_harms_way_too() {
    let is_hazard = |file: &str| {
        ["mine", "mortar", "flame", "arc", "sniper"].iter().any(|it| file.contains(&format!("{it}-answered")))
    };
    // It lifts the mine, where `hard` walks round it.
    let mut unmet = unmet("expert", is_hazard);
    unmet.retain(|fault| !fault.contains("mine-answered.toml: expect.zones"));
    assert_eq!(unmet, [""; 0]);
}
