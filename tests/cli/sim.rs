use crate::sandbox::Sandbox;

#[test]
fn every_battle_ends_and_the_number_of_cores_changes_nothing() {
    let summary_on = |threads| {
        let sandbox = Sandbox::new();
        let output = sandbox.command("sim glider --games 6 --seed 3 --json").env("RAYON_NUM_THREADS", threads).output();
        let summary: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        ["wins", "draws", "actions"].map(|key| summary[key].clone())
    };
    let summary = summary_on("1");
    let [wins, draws, actions] = &summary;
    assert_eq!([&wins["allies"], &wins["axis"], draws].map(|count| count.as_u64().unwrap()).iter().sum::<u64>(), 6);
    assert!(actions["move"].as_u64() > Some(0) && actions["shoot"].as_u64() > Some(0), "{actions}");
    assert_eq!(summary_on("3"), summary);
}

#[test]
fn an_unknown_mission_or_brain_is_refused_with_the_nearest() {
    Sandbox::new().bocage("sim arean --games 1").assert_refused("the nearest is `arena`");
    Sandbox::new().bocage("sim arena --games 1 --axis clasic").assert_refused("the nearest is `classic`");
}
