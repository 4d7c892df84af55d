//! Long texts are shown whole, or with a sign that they are not.

use super::harness::{DUEL, Harness};
use crate::ui::{area, theme};
use bocage_rules::{Message, Tile};
use fyrox::{event::MouseButton, keyboard::KeyCode::*};

fn words(count: usize, between: &str) -> String {
    (0..count).map(|number| format!("word{number}")).collect::<Vec<_>>().join(between)
}

#[track_caller]
fn assert_read_whole(read: &str, count: usize) {
    let read: Vec<_> = read.split_whitespace().collect();
    assert_eq!(words(count, " ").split(' ').find(|word| !read.contains(word)), None);
}

#[test]
fn a_missions_long_message_is_read_to_its_end() {
    for between in [" ", "\\n"] {
        let trigger = format!(r#"trigger = [{{ kind = "enter", at = [2, 2], message = "{}" }}]"#, words(200, between));
        let (mut player, mut read) = (Harness::playing(&format!("{DUEL}\n{trigger}")), String::new());
        player.click_tile(2, 2);
        while player.shows("Read on") {
            assert!(player.shows(" …") && player.app.painter.clipped().is_empty());
            read += &(player.texts().join(" ") + " ");
            player.click("Read on");
        }
        player.assert_shows("Got it");
        assert_read_whole(&(read + &player.texts().join(" ")), 200);
    }
}

#[test]
fn a_long_notice_is_scrolled_through() {
    let (mut player, mut read) = (Harness::playing(DUEL), String::new());
    player.app.notice(Message::new("notice-mod").words("cause", words(500, " ")));
    for _ in 0..20 {
        player.frame(0.0);
        assert_eq!(player.app.painter.clipped(), [""; 0]);
        read += &(player.texts().join(" ") + " ");
        player.tap(ArrowDown);
    }
    assert_read_whole(&read, 500);
}

#[test]
fn whatever_does_not_fit_says_so() {
    let goals = [r#"{ kind = "clear" }"#; 9].join(",");
    let mut player = Harness::playing(&format!("{DUEL}\nobjective = [{goals}]"));
    player.assert_shows("… and 3 more");
    let painter = &mut player.app.painter;
    painter.begin(player.pixels, 1.0);
    painter.text(&"i".repeat(300), theme::SMALL, area(0.0, 0.0, 1200.0, 20.0));
    painter.paragraph(&words(300, " "), theme::SMALL, area(0.0, 620.0, 300.0, 100.0));
    assert!(player.texts().iter().all(|text| text.len() > 100 && text.ends_with('…')), "{:?}", player.texts());
}

#[test]
fn the_banner_names_the_objective_that_is_done_when_one_before_it_is_hidden() {
    let goals = r#"objective = [
        { kind = "clear", hidden = true }, { kind = "reach", at = [2, 1] }, { kind = "clear", side = "axis" }, { kind = "clear" },
    ]"#;
    let mut player = Harness::playing(&format!("{DUEL}\n{goals}"));
    player.point_at_tile(Tile::new(2, 1));
    player.input(crate::input::Input::Button(MouseButton::Left, true));
    player.frame(0.5);
    let done = format!("Done: {}", player.app.words.objective(&player.game().battle().field().layout().objectives[1]));
    assert_eq!(player.texts().iter().filter(|text| **text == done).count(), 2, "the banner and the log");
}
