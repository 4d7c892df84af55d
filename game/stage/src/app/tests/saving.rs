use super::desk::{DUEL, Desk, SQUAD};
use bocage_rules::{Side, Slot};
use fyrox::keyboard::KeyCode::*;
use std::fs;

#[test]
fn closing_the_window_saves_and_continue_brings_back_the_battle_and_its_log() {
    let mut desk = Desk::playing(DUEL);
    desk.click_tile(7, 1);
    desk.app.close();
    let mut later = Desk::at_the_menu(desk.home.clone());
    later.click("Continue");
    assert!(later.game() == desk.game());
    later.assert_shows("fritz (43%)");
}

#[test]
fn a_save_made_in_the_enemys_turn_ends_that_turn_alike() {
    let mut desk = Desk::playing(SQUAD);
    desk.press(&[Backspace]);
    desk.app.settings.animation_speed = 100;
    desk.tap(Enter);
    while desk.game().history().len() < 2 {
        desk.frame(0.05);
    }
    assert_eq!(desk.game().battle().turn(), Side::Axis);
    desk.tap(F5);
    desk.settle();
    let uninterrupted = desk.game().clone();
    desk.tap(F9);
    assert_eq!(desk.game().history().len(), 2);
    desk.settle();
    assert!(*desk.game() == uninterrupted);
}

#[test]
fn a_damaged_save_is_refused_and_its_previous_copy_offered_while_the_battle_goes_on() {
    let mut desk = Desk::playing(DUEL);
    desk.press(&[F5]);
    desk.click_tile(2, 2);
    desk.press(&[F5]);
    let files = fs::read_dir(desk.home.path().join("saves")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().unwrap() == "sav").for_each(|file| fs::write(file, "junk").unwrap());
    desk.press(&[F9]);
    desk.assert_shows("not a Bocage save");
    assert_eq!(desk.game().history().len(), 1);
    desk.click("Load the previous copy");
    assert_eq!(desk.game().history().len(), 0);
}

#[test]
fn a_failure_to_save_is_shown_and_holds_up_closing_once() {
    let mut desk = Desk::playing(DUEL);
    fs::write(desk.home.path().join("saves"), "a file where the folder should be").unwrap();
    desk.click_tile(2, 2);
    desk.app.close();
    desk.settle();
    desk.assert_shows("cannot be written");
    assert!(!desk.app.leaving);
    desk.app.close();
    assert!(desk.app.leaving);
}

#[test]
fn unsaved_progress_is_not_lost_without_a_question() {
    for button in ["Restart", "Main menu", "Quit"] {
        let mut desk = Desk::playing(DUEL);
        desk.click_tile(2, 2);
        desk.press(&[Escape]);
        desk.click(button);
        desk.assert_shows("not saved");
        assert!(desk.game().history().len() == 1 && !desk.app.leaving);
    }
}

#[test]
fn a_panic_leaves_a_save_and_a_log_and_says_where() {
    let mut desk = Desk::playing(DUEL);
    desk.click_tile(2, 2);
    let panic = crate::guard::catch(|| panic!("out of cheese")).unwrap_err();
    let (said, log) = (desk.app.rescue(&panic.report()), desk.home.path().join("crash.log"));
    assert!(said.contains(log.to_str().unwrap()) && said.contains("`Emergency save`"), "{said}");
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("out of cheese") && log.contains(file!()), "{log}");
    assert!(desk.app.slots.load(&Slot::named("Emergency save"), &desk.app.rules).unwrap() == *desk.game());
}
