use super::harness::{DUEL, Harness, SQUAD};
use bocage_rules::{Side, Slot};
use fyrox::keyboard::KeyCode::*;
use std::fs;

#[test]
fn closing_the_window_saves_and_continue_brings_back_the_battle_and_its_log() {
    let mut player = Harness::playing(DUEL);
    player.click_tile(7, 1);
    player.app.close();
    let mut later = Harness::at_the_menu(player.home.clone());
    later.click("Continue");
    assert!(later.game() == player.game());
    later.assert_shows("fritz (43%)");
}

#[test]
fn a_save_made_in_the_enemys_turn_ends_that_turn_alike() {
    let mut player = Harness::playing(SQUAD);
    player.press(&[Backspace]);
    player.app.files.settings.animation_speed = 100;
    player.tap(Enter);
    while player.game().history().len() < 2 {
        player.frame(0.05);
    }
    assert_eq!(player.game().battle().turn(), Side::Axis);
    player.tap(F5);
    player.settle();
    let uninterrupted = player.game().clone();
    player.tap(F9);
    assert_eq!(player.game().history().len(), 2);
    player.settle();
    assert!(*player.game() == uninterrupted);
}

#[test]
fn a_damaged_save_is_refused_and_its_previous_copy_offered_while_the_battle_goes_on() {
    let mut player = Harness::playing(DUEL);
    player.press(&[F5]);
    player.click_tile(2, 2);
    player.press(&[F5]);
    let files = fs::read_dir(player.home.path().join("saves")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().unwrap() == "sav").for_each(|file| fs::write(file, "junk").unwrap());
    player.press(&[F9]);
    player.assert_shows("not a Bocage save");
    assert_eq!(player.game().history().len(), 1);
    player.click("Load the previous copy");
    assert_eq!(player.game().history().len(), 0);
}

#[test]
fn a_failure_to_save_is_shown_and_holds_up_closing_once() {
    let mut player = Harness::playing(DUEL);
    fs::write(player.home.path().join("saves"), "a file where the folder should be").unwrap();
    player.click_tile(2, 2);
    player.app.close();
    player.settle();
    player.assert_shows("cannot be written");
    assert!(!player.app.leaving);
    player.app.close();
    assert!(player.app.leaving);
}

#[test]
fn unsaved_progress_is_not_lost_without_a_question() {
    for button in ["Restart", "Main menu", "Quit"] {
        let mut player = Harness::playing(DUEL);
        player.click_tile(2, 2);
        player.press(&[Escape]);
        player.click(button);
        player.assert_shows("not saved");
        assert!(player.game().history().len() == 1 && !player.app.leaving);
    }
}

#[test]
fn a_panic_leaves_a_save_and_a_log_and_says_where() {
    let mut player = Harness::playing(DUEL);
    player.click_tile(2, 2);
    let panic = bocage_content::guard::catch(|| panic!("out of cheese")).unwrap_err();
    let (said, log) = (player.app.rescue(&panic.report()), player.home.path().join("crash.log"));
    assert!(said.contains(log.to_str().unwrap()) && said.contains("`Emergency save`"), "{said}");
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("out of cheese") && log.contains(file!()), "{log}");
    assert!(player.app.files.slots.load(&Slot::named("Emergency save"), &player.app.rules).unwrap() == *player.game());
}

#[test]
fn the_systems_quit_saves_and_the_players_choice_not_to_stands() {
    for discards in [false, true] {
        let mut player = Harness::playing(DUEL);
        player.click_tile(2, 2);
        if discards {
            player.press(&[Escape]);
            ["Quit", "Go on without saving"].into_iter().for_each(|button| player.click(button));
        }
        player.app.save_before_exit().unwrap();
        let slots = &player.app.files.slots;
        let saved = slots.latest().map(|entry| slots.load(entry.slot(), &player.app.rules).unwrap());
        assert!(saved.as_ref() == (!discards).then(|| player.game()));
    }
}
