use crate::sandbox::{DUEL, Sandbox};
use serde_json::json;

#[test]
fn a_run_reports_each_order_the_units_and_the_outcome() {
    let sandbox = Sandbox::new();
    sandbox.duel("duel.toml", &["able shoot fritz", "able move 1,1", "path 0,0 5,2", "path 0,0 4,2", "sees 0,0 5,0"]);
    let run = sandbox.bocage("run duel.toml --json").json();
    let expected = json!([
        {"order": "able shoot fritz", "ok": true, "chance": 0.4308, "hit": false},
        {"order": "able move 1,1", "ok": false, "reason": "No action points left.", "refusal": "no-ap"},
        {"order": "path 0,0 5,2", "ok": true, "cost": 64},
        {"order": "path 0,0 4,2", "ok": true, "cost": null},
        {"order": "sees 0,0 5,0", "ok": true, "sees": true},
    ]);
    assert_eq!((&run["orders"], &run["outcome"]), (&expected, &json!("open")));
    let able = ["at", "health", "ap", "state", "stock"].map(|key| &run["units"]["able"][key]);
    assert_eq!(json!(able), json!([[0, 1, 0], 60, 0, "standing", {"ammo": 3, "grenades": 2}]));

    let text = sandbox.bocage("run duel.toml").output();
    assert!(text.starts_with("able shoot fritz: missed at 43.08%\n") && text.ends_with("outcome: open\n"), "{text}");
}

#[test]
fn an_unmet_expectation_fails_the_run_and_keeps_its_result() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.toml", format!("expect.units.able.health = 61\n{DUEL}"));
    let finished = sandbox.bocage("run duel.toml");
    assert_eq!(finished.code, Some(1));
    assert_eq!(finished.stderr, "bocage: duel.toml: expect.units.able.health: expected 61, got 60\n");
    assert!(finished.stdout.ends_with("outcome: open\n"));
}

#[test]
fn a_bad_scenario_is_refused_with_its_file_line_and_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.toml", DUEL.replace("medic", "medik"));
    sandbox
        .bocage("run typo.toml --json")
        .assert_refused("typo.toml: line 20: unknown class `medik`; the nearest is `medic`");
    sandbox.write("empty.toml", "");
    sandbox.bocage("run empty.toml").assert_refused("empty.toml: the key `map` is missing");
    sandbox.bocage("run absent.toml").assert_refused("absent.toml: No such file");
}
