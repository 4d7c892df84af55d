//! How strong the brains are, and the commands that tune one and that ask one about a battle.

use crate::sandbox::{DUEL, Sandbox, in_repository};
use bocage_tests::ladder::{Ground, duel};

fn wins(ground: Ground, brain: &str, rival: &str, battles: u32) -> f64 {
    let percent = duel(ground, [brain, rival], battles, 21).unwrap().percent();
    println!("{brain} against {rival}: {percent}");
    percent
}

/// The same bar that a brain must clear is shown to stop a copy of it with one faculty gone.
#[test]
fn a_brain_that_grows_weaker_is_noticed() {
    let sandbox = Sandbox::new();
    for (brain, ground, rival, battles, bar, [old, new]) in [
        ("hard", Ground::Full, "normal", 40, 65.0, ["\"follow_up\", weight = 400", "\"follow_up\", weight = 0"]),
        ("expert", Ground::Basic, "1/hard", 48, 80.0, ["proposals = 12", "proposals = 1"]),
    ] {
        let text = std::fs::read_to_string(in_repository(&format!("assets/brains/{brain}.toml"))).unwrap();
        assert!(text.contains(old));
        sandbox.write("weaker.toml", text.replace(old, new).replace("play_outs =", "play_outs = 0 #"));
        let weaker = sandbox.path("weaker.toml");
        let [whole, weaker] = [brain, weaker.to_str().unwrap()].map(|it| wins(ground, it, rival, battles));
        assert!(whole >= bar && weaker < bar, "{brain} wins {whole}%, and its weaker copy {weaker}%");
    }
}

#[test]
fn debrief_counts_the_rolls_of_an_unfinished_battle_and_names_a_turn_thrown_away() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.toml", format!("orders = ['end', 'fritz shoot able', 'end']\n{DUEL}health = 20\n"));
    let shot = sandbox.bocage("run duel.toml --save duel.sav --json").json()["orders"][1].clone();
    let debrief = sandbox.bocage("debrief duel.sav --json").json();
    assert_eq!([&debrief["allies"]["shots"], &debrief["axis"]["shots"]], [0, 1]);
    assert!((debrief["axis"]["expected_hits"].as_f64().unwrap() - shot["chance"].as_f64().unwrap()).abs() < 1e-3);
    assert_eq!(debrief["axis"]["hits"] == 1, shot["hit"] == true);
    assert!(debrief["moments"][0]["given"][0] == "end" && debrief["moments"][0]["round"] == 1, "{debrief}");
    assert!(sandbox.bocage("debrief duel.sav").output().contains("Round 1, command 1: able"));
    sandbox.bocage("debrief duel.toml").assert_refused("not a Bocage save");
}

#[test]
fn tune_goes_on_from_its_journal_and_never_replaces_another_file() {
    let sandbox = Sandbox::new();
    let tune = |more: &str| sandbox.bocage(&format!("tune classic --only hit_chance --games 2 {more}"));
    assert!(tune("--generations 1").output().starts_with("the tuned brain wins"));
    assert!(tune("--generations 2").stderr.contains("going on from 12 candidates"));
    tune("--seed 1").assert_refused("is of another brain or other options");
    sandbox.write("mine.toml", "mine");
    tune("--out mine.toml").assert_refused("mine.toml exists already");
    assert_eq!(sandbox.read("mine.toml"), b"mine");
}
