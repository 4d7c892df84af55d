use super::harness::{DUEL, Harness, game_of};
use bocage_rules::{Commander, Slot};
use bocage_session::{Brain, Player, Seats};
use fyrox::keyboard::KeyCode::*;
use std::{fs, sync::Arc};

struct Broken;

impl Brain for Broken {
    fn commander(&self) -> Box<dyn Commander> {
        panic!("out of ideas")
    }
}

#[test]
fn a_brains_panic_stops_play_once_and_is_shown_and_logged_every_time() {
    let mut player = Harness::playing(DUEL);
    player.begin_seated(game_of(DUEL), Seats::new(Player::Person, Player::Brain(Arc::new(Broken))));
    player.press(&[Backspace, Enter]);
    ["out of ideas", "faults.log"].into_iter().for_each(|words| player.assert_shows(words));
    player.click("Back");
    player.assert_shows("The Axis brain failed");

    player.press(&[Backspace, Enter]);
    assert_eq!(player.app.title(), "Bocage: round 3, your turn");
    let log = fs::read_to_string(player.home.path().join("faults.log")).unwrap();
    assert_eq!(log.matches(&format!("panicked at {}", file!())).count(), 2, "{log}");
}

#[test]
fn a_save_whose_brain_is_gone_says_so_and_plays_on() {
    let mut player = Harness::playing(DUEL);
    let orphaned = game_of(&DUEL.replace("[7, 1] }", r#"[7, 1], brain = "sniff" }"#));
    player.app.files.slots.save(&Slot::quick(), &orphaned).unwrap();
    player.press(&[F9]);
    player.assert_shows("sniff");
    player.press(&[Escape, Backspace, Enter]);
    assert!(player.app.title().contains("round 2") && player.game().history().len() > 2);
}
