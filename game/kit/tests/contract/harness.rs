//! The scenario harness fails when it should.

use bocage_kit::testing::run_scenarios;

fn run(files: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|text| std::fs::write(folder.path().join("case.toml"), text).unwrap());
    run_scenarios(folder.path());
}

#[test]
#[should_panic(expected = "case.toml: expect.orders[0].cost: expected 30, got 20")]
fn an_unmet_expectation_fails() {
    run(&["map = '...'\norders = ['path 0,0 2,0']\nexpect.orders = [{ cost = 30 }]"]);
}

#[test]
#[should_panic(expected = "case.toml: line 1")]
fn an_unreadable_scenario_fails() {
    run(&["map = '?'"]);
}

#[test]
#[should_panic(expected = "holds no scenario")]
fn an_empty_folder_fails() {
    run(&[]);
}
