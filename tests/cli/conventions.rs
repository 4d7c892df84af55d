//! What holds for every command.

use crate::sandbox::{DUEL, Sandbox};
use std::io;

#[test]
fn every_command_has_help() {
    let sandbox = Sandbox::new();
    let overview = sandbox.bocage("--help").output();
    for command in ["play", "sim", "run", "check", "replay", "actions"] {
        assert!(overview.contains(&format!("\n  {command} ")), "{overview}");
        assert!(sandbox.bocage(&format!("{command} --help")).output().contains(&format!(" {command} ")));
    }
}

#[test]
fn a_mistyped_command_or_option_is_bad_input() {
    for (arguments, words) in [("runn", "'run'"), ("actions --jsno", "'--json'"), ("check", "<FILE|MISSION>")] {
        let finished = Sandbox::new().bocage(arguments);
        assert!(
            finished.code == Some(2) && finished.stdout.is_empty() && finished.stderr.contains(words),
            "{finished:?}"
        );
    }
}

#[test]
fn a_seat_that_cannot_be_filled_is_refused_before_a_window_opens() {
    let sandbox = Sandbox::new();
    sandbox.bocage("play glider --allies hunan --axis Human").assert_refused("--allies: unknown brain `hunan`");
    sandbox.bocage("play glider --axis hrad").assert_refused("--axis: unknown brain `hrad`");
}

#[test]
fn closed_pipes_change_neither_the_work_nor_the_exit_code() {
    let sandbox = Sandbox::new();
    sandbox.duel("duel.toml", &["end"]);
    sandbox.write("unmet.toml", format!("expect.outcome = 'axis'\n{DUEL}"));
    for (arguments, code) in [
        ("actions", 0),
        ("--help", 0),
        ("run duel.toml --save duel.sav", 0),
        ("replay duel.sav --verify", 0),
        ("run unmet.toml", 1),
        ("check duel.toml absent.toml", 2),
    ] {
        let closed = || io::pipe().unwrap().1;
        let status = sandbox.command(arguments).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{arguments}");
    }
}

#[test]
fn actions_are_listed_by_id_as_text_and_as_json() {
    let sandbox = Sandbox::new();
    let listed = sandbox.bocage("actions --json").json();
    let ids: Vec<_> = listed.as_array().unwrap().iter().map(|action| action["id"].as_str().unwrap()).collect();
    assert!(ids.is_sorted() && ["interact", "move", "reload", "shoot"].iter().all(|id| ids.contains(id)), "{ids:?}");
    assert!(sandbox.bocage("actions").output().lines().map(|line| line.split(' ').next().unwrap()).eq(ids));
}

#[test]
fn no_name_or_message_reaches_the_terminal_raw() {
    let sandbox = Sandbox::new();
    let forged = r"\u001b[2J\u009b\r\noutcome: axis";
    let duel = DUEL.replace("able", r"able\u001b[1m\u009b");
    let trigger = format!("[[trigger]]\nkind = 'round'\nround = 1\nmessage = \"{forged}\"");
    sandbox.write("loud.toml", format!("orders = ['auto']\n{duel}\n{trigger}"));
    sandbox.write("class.toml", DUEL.replace("medic", forged));
    sandbox.write("brain.toml", format!("version = 1\n\"{forged}\" = 1"));
    for (arguments, outcomes) in [
        ("run loud.toml --explain --save loud.sav", 1),
        ("run loud.toml --json", 0),
        ("replay loud.sav", 1),
        ("check class.toml brain.toml", 0),
    ] {
        let finished = sandbox.bocage(arguments);
        let said = finished.stdout + &finished.stderr;
        assert!(said.contains(r"\u001b") && !said.contains(|c: char| c.is_control() && c != '\n'), "{said}");
        assert_eq!(said.lines().filter(|line| line.trim().starts_with("outcome:")).count(), outcomes, "{said}");
    }
    assert_eq!(sandbox.bocage("run loud.toml --json").json()["messages"][0], "\u{1b}[2J\u{9b}\r\noutcome: axis");
}
