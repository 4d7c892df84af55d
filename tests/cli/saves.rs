use crate::sandbox::Sandbox;

const FIRST: &[&str] = &["able shoot fritz", "end", "fritz shoot able", "end", "able move 1,0"];
const REST: &[&str] = &["undo", "able shoot fritz", "end", "auto", "auto easy", "auto"];

fn half_played() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.duel("first.toml", FIRST);
    sandbox.bocage("run first.toml --save half.sav").output();
    sandbox
}

#[test]
fn a_battle_saved_and_loaded_halfway_ends_as_the_uninterrupted_one() {
    let sandbox = half_played();
    sandbox.duel("whole.toml", &[FIRST, REST].concat());
    let whole = sandbox.bocage("run whole.toml --save whole.sav --json").json();

    sandbox.duel("rest.toml", REST);
    sandbox.write("orders.toml", format!("orders = {REST:?}"));
    for scenario in ["rest.toml", "orders.toml"] {
        let rest = sandbox.bocage(&format!("run {scenario} --load half.sav --save end.sav --json")).json();
        assert_eq!(rest["orders"].as_array().unwrap()[..], whole["orders"].as_array().unwrap()[FIRST.len()..]);
        assert_eq!(rest["units"], whole["units"]);
        assert!(sandbox.read("end.sav") == sandbox.read("whole.sav"));
    }
}

#[test]
fn a_replay_prints_the_log_and_verifies_it() {
    let sandbox = half_played();
    let log = sandbox.bocage("replay half.sav").output();
    assert!(log.contains("\n1. able shoot fritz\n    able misses fritz at 43.08%\n"), "{log}");
    let verified = sandbox.bocage("replay half.sav --verify").output();
    assert!(verified.strip_prefix(&log).unwrap().starts_with("verified"));
}

#[test]
fn a_replay_that_plays_out_otherwise_fails_verification() {
    let sandbox = half_played();
    let mut save = sandbox.read("half.sav");
    let base = save.windows(11).position(|text| text == b"base = 0.92").unwrap();
    save[base + 10] = b'1';
    let checksum = crc32fast::hash(&[&save[8..12], &save[20..]].concat());
    save[16..20].copy_from_slice(&checksum.to_le_bytes());
    sandbox.write("forged.sav", save);

    let finished = sandbox.bocage("replay forged.sav --verify");
    assert_eq!(finished.code, Some(1));
    assert_eq!(finished.stderr, "bocage: forged.sav: command 1 does not give the stored events\n");
}

#[test]
fn a_bad_save_is_refused_with_its_cause_by_every_command() {
    let sandbox = half_played();
    let save = sandbox.read("half.sav");
    sandbox.write("cut.sav", &save[..save.len() / 2]);
    sandbox.write("flipped.sav", [&save[..99], &[!save[99]], &save[100..]].concat());
    sandbox.write("newer.sav", [&save[..8], &[99], &save[9..]].concat());
    sandbox.write("foreign.sav", "GIF89a");
    for command in ["replay", "check", "run first.toml --load"] {
        for (file, cause) in [
            ("cut.sav", "the save is truncated"),
            ("flipped.sav", "the save is damaged"),
            ("newer.sav", "the save is from a newer game"),
            ("foreign.sav", "this is not a Bocage save"),
            ("absent.sav", "cannot read the save"),
        ] {
            sandbox.bocage(&format!("{command} {file}")).assert_refused(&format!("{file}: {cause}"));
        }
    }
}

#[test]
fn the_previous_copy_of_a_bad_save_is_offered() {
    let sandbox = half_played();
    let log = sandbox.bocage("replay half.sav").output();
    sandbox.duel("rest.toml", REST);
    sandbox.bocage("run rest.toml --load half.sav --save half.sav").output();
    sandbox.write("half.sav", "");
    sandbox.bocage("replay half.sav").assert_refused("its previous copy, half.sav.bak, opens");
    assert_eq!(sandbox.bocage("replay half.sav.bak").output(), log);
}

#[test]
fn a_save_that_cannot_be_written_is_an_error() {
    half_played()
        .bocage("run first.toml --save absent/half.sav")
        .assert_refused("absent/half.sav: cannot write the save");
}

#[test]
fn a_scenario_is_never_replaced_by_its_own_save() {
    let sandbox = half_played();
    let scenario = sandbox.read("first.toml");
    sandbox.bocage("run first.toml --save first.toml").assert_refused("first.toml, which is not a Bocage save");
    assert!(sandbox.read("first.toml") == scenario && !sandbox.path("first.toml.bak").exists());
}
