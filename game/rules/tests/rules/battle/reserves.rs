//! A reserve who is called arrives, however full his tile and room are.

use crate::support::{Skit, rules, unit};
use bocage_rules::{Command, Game, Side, Target, Tile};

fn called(skit: Skit) -> Skit {
    let skit = skit.enemy("late", [0, 0], "reserve = true; group = 'relief'");
    skit.with("trigger", "kind = 'round'; round = 1; side = 'axis'; reinforce = 'relief'")
}

#[test]
fn he_arrives_beyond_the_door_of_a_full_room() {
    let skit =
        called(Skit::on("...").ally("able", [0, 0], "").with("edge", "at = [0, 0]; side = 'east'; kind = 'door'"));
    assert_eq!(unit(&skit.battle(&["end"]), "late").at(), Tile::new(1, 0));
}

fn full_cell() -> Skit {
    called(Skit::on("..#.").ally("able", [0, 0], "").enemy("fritz", [1, 0], ""))
}

#[test]
fn with_no_room_he_waits_and_arrives_once() {
    let waiting = full_cell().game(&["end", "end"]);
    assert_eq!(waiting.battle().units().count(), 2);
    assert!(waiting.log().any(|line| line == "    reserve 1 waits for room"));

    let battle = full_cell().battle(&["end", "end", "able melee fritz", "end", "end"]);
    assert_eq!((unit(&battle, "late").at(), battle.units().count(), battle.winner()), (Tile::new(1, 0), 3, None));
    assert_eq!(battle.view(Side::Allies).standing(Side::Axis).count(), 1);
}

#[test]
fn he_goes_on_waiting_in_a_save() {
    let mut game = Game::from_save(&full_cell().game(&["end", "end"]).to_save().unwrap(), &rules()).unwrap();
    let [able, fritz] = ["able", "fritz"].map(|name| unit(game.battle(), name).id());
    game.execute(Command::act(able, "melee", Target::Unit(fritz))).unwrap();
    assert_eq!((&game, game.verify()), (&full_cell().game(&["end", "end", "able melee fritz"]), Ok(())));
}

#[test]
fn a_move_that_brings_unseen_reserves_to_a_cleared_field_cannot_be_undone() {
    let skit = Skit::on("..#.")
        .ally("able", [0, 0], "")
        .enemy("late", [3, 0], "reserve = true; group = 'relief'")
        .with("objective", "kind = 'clear'")
        .with("objective", "kind = 'hold'; at = [0, 0]; rounds = 5")
        .with("trigger", "kind = 'enter'; at = [1, 0]; reinforce = 'relief'");
    assert_eq!(skit.refusal(&["able move 1,0", "undo"]), "refusal-no-undo");
}
