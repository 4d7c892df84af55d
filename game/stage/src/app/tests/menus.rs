use super::desk::{DUEL, Desk};
use bocage_rules::{Difficulty, Side};
use fyrox::keyboard::KeyCode::*;
use std::rc::Rc;

#[test]
fn the_keyboard_alone_starts_a_mission_moves_ends_the_turn_saves_and_quits() {
    let mut desk = Desk::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    desk.press(&[Enter, Enter, ArrowDown, ArrowRight, ArrowUp, Enter]);
    assert_eq!(desk.session().view().difficulty(), Difficulty::Hard);
    let start = desk.game().battle().clone();
    desk.press(&[Tab, ArrowUp, ArrowUp, ArrowUp, Enter]);
    assert!(desk.game().battle().units().zip(start.units()).any(|(now, before)| now.at() != before.at()));
    desk.press(&[Backspace, Enter]);
    assert_eq!(desk.game().battle().round(), 2);
    desk.press(&[Escape, ArrowDown, Enter]);
    desk.type_text("../día 1");
    desk.press(&[Enter, Escape, ArrowUp, Enter]);
    assert!(desk.app.leaving);
    assert!(desk.app.slots.list().unwrap().iter().any(|entry| entry.slot().name() == "../día 1"));
}

#[test]
fn a_win_brings_the_debrief_and_a_replay_that_pauses_and_steps() {
    let mut desk = Desk::playing(&DUEL.replace("[7, 1] }", "[7, 1], health = 10 }"));
    desk.click_tile(8, 1);
    desk.click_tile(7, 1);
    assert_eq!(desk.game().battle().winner(), Some(Side::PLAYER));
    ["Victory", "1 / 1"].into_iter().for_each(|words| desk.assert_shows(words));

    desk.tap(ArrowDown);
    desk.tap(Enter);
    desk.press(&[Enter]);
    assert_eq!(desk.session().progress(), (0, 2));
    desk.press(&[ArrowRight]);
    assert_eq!(desk.session().progress(), (1, 2));
    desk.press(&[Enter]);
    desk.assert_shows("Victory");
}

#[test]
fn settings_and_keys_are_kept_between_runs() {
    let mut desk = Desk::playing(DUEL);
    desk.press(&[Escape]);
    desk.click("Settings");
    desk.click("Keys");
    desk.click("End turn");
    desk.press(&[Space, Escape]);
    desk.click("Language");

    let mut later = Desk::at_the_menu(desk.home.clone());
    later.assert_shows("Misiones");
    later.begin(DUEL);
    later.press(&[Space, Enter]);
    assert_eq!(later.game().battle().round(), 2);
}

#[test]
fn the_skirmish_page_starts_the_map_that_it_describes() {
    use bocage_rules::{FieldSize, Landscape, Skirmish};

    let mut desk = Desk::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    desk.click("Skirmish");
    desk.press(&[ArrowDown, ArrowRight, ArrowDown, ArrowLeft]);
    let seed = desk.texts().into_iter().find(|text| text.parse::<u64>().is_ok()).unwrap();
    desk.click("Start");
    let wanted = Skirmish::new(seed.parse().unwrap()).with_kind(Landscape::Village).with_size(FieldSize::Small);
    assert_eq!(desk.game().battle().field().layout().mission.id, wanted.to_string());
}
