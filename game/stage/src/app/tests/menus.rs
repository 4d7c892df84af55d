use super::harness::{DUEL, Harness};
use crate::intent::Intent;
use bocage_rules::{Difficulty, Side};
use fyrox::keyboard::KeyCode::*;
use std::rc::Rc;

#[test]
fn the_keyboard_alone_starts_a_mission_moves_ends_the_turn_saves_and_quits() {
    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    player.press(&[ArrowDown, Enter, ArrowDown, ArrowDown, ArrowRight, ArrowUp, ArrowUp, Enter]);
    assert_eq!(player.session().view().difficulty(), Difficulty::Hard);
    let start = player.game().battle().clone();
    player.press(&[Tab, ArrowUp, ArrowUp, ArrowUp, Enter]);
    assert!(player.game().battle().units().zip(start.units()).any(|(now, before)| now.at() != before.at()));
    player.press(&[Backspace, Enter]);
    assert_eq!(player.game().battle().round(), 2);
    player.press(&[Escape, ArrowDown, Enter]);
    player.type_text("../día 1");
    player.press(&[Enter, Escape, ArrowUp, Enter]);
    assert!(player.app.leaving);
    assert!(player.app.files.slots.list().unwrap().iter().any(|entry| entry.slot().name() == "../día 1"));
}

#[test]
fn a_win_brings_the_debrief_and_a_replay_that_pauses_and_steps_both_ways() {
    let mut player = Harness::playing(&DUEL.replace("[7, 1] }", "[7, 1], health = 10 }"));
    player.click_tile(8, 1);
    player.click_tile(7, 1);
    assert_eq!(player.game().battle().winner(), Some(Side::Allies));
    ["Victory", "Hit 1 of 1", "None of the Axis soldiers"].into_iter().for_each(|words| player.assert_shows(words));

    [ArrowDown, ArrowDown, Enter].into_iter().for_each(|key| player.tap(key));
    player.press(&[Enter]);
    assert_eq!(player.session().progress(), (0, 2));
    player.press(&[ArrowRight]);
    assert_eq!(player.session().progress(), (1, 2));
    player.press(&[ArrowLeft]);
    assert_eq!(player.session().progress(), (0, 2));
    player.press(&[Enter]);
    player.click("Result");
    player.assert_shows("Victory");
}

#[test]
fn settings_and_keys_are_kept_between_runs() {
    let mut player = Harness::playing(DUEL);
    player.press(&[Escape]);
    player.click("Settings");
    player.click("Keys");
    player.click("End turn");
    player.press(&[KeyP, Escape]);
    player.click("Language");

    let mut later = Harness::at_the_menu(player.home.clone());
    later.assert_shows("Misiones");
    later.begin(DUEL);
    later.press(&[KeyP, Enter]);
    assert_eq!(later.game().battle().round(), 2);
}

#[test]
fn the_skirmish_page_starts_the_map_that_it_describes() {
    use bocage_rules::{FieldSize, Landscape, Skirmish};

    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    player.click("Skirmish");
    player.press(&[ArrowDown, ArrowRight, ArrowDown, ArrowLeft]);
    player.type_text("19x445");
    player.press(&[Backspace]);
    player.click("Start");
    let wanted = Skirmish::new(1944).with_kind(Landscape::Village).with_size(FieldSize::Small);
    assert_eq!(player.game().battle().field().layout().mission.id, wanted.to_string());
}

#[test]
fn continue_passes_over_a_battle_that_has_been_won_for_one_that_is_still_open() {
    let mut player = Harness::playing(super::harness::SQUAD);
    player.press(&[Escape]);
    player.click("Save");
    player.press(&[Enter]);
    let open = player.game().clone();
    player.begin(&DUEL.replace("[7, 1] }", "[7, 1], health = 10 }"));
    player.click_tile(8, 1);
    player.press(&[F5]);
    player.click_tile(7, 1);
    ["Main menu", "Continue"].into_iter().for_each(|button| player.click(button));
    assert!(*player.game() == open);
}

#[test]
fn the_missions_page_counts_the_rows_that_it_lists() {
    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    player.click("Missions");
    let rows =
        player.app.form().unwrap().rows.iter().filter(|row| matches!(row.intent(), Some(Intent::Open(_)))).count();
    player.assert_shows(&format!("0 of {rows}."));
}

#[test]
fn the_debrief_shows_the_dice_and_a_better_order_and_starts_practice_there() {
    let mut player = Harness::playing(&DUEL.replace("[7, 1] }", "[7, 1], health = 10 }"));
    let (mut game, able) = (player.game().clone(), player.unit("able").id());
    let grenade = bocage_rules::Command::act(able, "grenade", bocage_rules::Target::Tile(player.unit("fritz").at()));
    for command in [bocage_rules::Command::EndTurn, bocage_rules::Command::EndTurn, grenade] {
        game.execute(command).unwrap();
    }
    player.begin_game(game);
    player.click("Luck and judgement");
    while !player.shows("Round 1") {
        assert!(player.shows("Cancel"), "{:?}", player.texts());
        player.frame(0.0);
    }
    player.click("Round 1");
    player.assert_legible();
    player.click("Take over from here");
    assert!(player.game().battle().round() == 1 && player.unit("fritz").is_standing());
}
