//! What the mouse and the keyboard must, and must not, be taken to mean.

use super::harness::{DUEL, Harness};
use crate::input::{Input, Modifiers};
use bocage_rules::Tile;
use fyrox::{event::MouseButton, keyboard::KeyCode::*};

#[test]
fn the_systems_shortcuts_give_no_order_and_alt_enter_changes_the_window() {
    let mut player = Harness::playing(DUEL);
    player.point_at_tile(Tile::new(2, 2));
    for held in [Modifiers { alt: true, ..Default::default() }, Modifiers { logo: true, ..Default::default() }] {
        player.input(Input::Modifiers(held));
        player.press(&[Enter, Backspace, Tab, Digit2, Escape]);
        assert!(player.app.settings().fullscreen && !player.app.is_paused());
        assert_eq!((player.game().history().len(), player.session().selection().cursor()), (0, Some(Tile::new(2, 2))));
    }
    player.input(Input::Modifiers(Modifiers::default()));
    player.press(&[Enter]);
    assert_eq!(player.game().history().len(), 1);
}

#[test]
fn the_click_that_brings_the_focus_gives_no_order_in_whichever_order_they_come() {
    let click = || Some(Input::Button(MouseButton::Left, true));
    let focus = || Some(Input::Focus(true));
    // `None` is one slow frame.
    let cases = [
        (vec![focus(), click()], 0),
        (vec![click(), focus()], 0),
        (vec![focus(), None, click()], 0),
        (vec![focus(), click(), click()], 1),
        (vec![click(), focus(), click()], 1),
        (vec![focus(), None, None, None, click()], 1),
    ];
    let mut player = Harness::playing(DUEL);
    for (case, (events, orders)) in cases.into_iter().enumerate() {
        player.begin(DUEL);
        player.input(Input::Focus(false));
        player.point_at_tile(Tile::new(2, 2));
        for event in events {
            match event {
                Some(input) => player.input(input),
                None => player.frame(0.3),
            }
        }
        assert_eq!(player.game().history().len(), orders, "case {case}");
    }
}

#[test]
fn a_trackpad_scrolls_a_menu_by_the_distance_travelled_and_stops_at_its_ends() {
    let mut player = Harness::playing(DUEL);
    player.press(&[Escape]);
    let mut scroll = |times, notches| {
        (0..times).for_each(|_| player.input(Input::Wheel(notches)));
        let form = player.app.form().unwrap();
        let focused = player.app.menus.focused(&form).unwrap();
        form.rows.iter().position(|row| std::ptr::eq(row, focused)).unwrap()
    };
    assert_eq!(
        [scroll(7, -0.125), scroll(10, -0.125), scroll(1, 1.0), scroll(50, -1.0), scroll(50, 1.0)],
        [0, 2, 1, 7, 0]
    );
}

#[test]
fn composed_letters_reach_the_text_box_and_nothing_else() {
    let mut player = Harness::playing(DUEL);
    player.input(Input::Text("z".into()));
    player.press(&[Escape]);
    player.click("Save");
    assert!(player.app.is_typing());
    player.input(Input::Composing("はし".into()));
    player.frame(0.0);
    player.assert_shows("はし_");
    [Input::Composing(String::new()), Input::Text("橋".into())].into_iter().for_each(|input| player.input(input));
    player.tap(Quote);
    player.type_text("é");
    player.press(&[Enter]);
    assert_eq!(player.app.files.slots.latest().unwrap().slot().name(), "橋é");
}

#[test]
fn keys_go_by_their_place_and_are_named_by_the_layout() {
    let mut player = Harness::playing(DUEL);
    player.app.label_key(KeyZ, 'y');
    player.press(&[Escape]);
    ["Settings", "Keys"].into_iter().for_each(|button| player.click(button));
    let texts = player.texts();
    assert!(texts.contains(&"Y".into()) && !texts.contains(&"Z".into()), "{texts:?}");
}

#[test]
fn a_mouse_at_rest_does_not_take_the_focus_of_a_page_that_opens_under_it() {
    let mut player = Harness::playing(DUEL);
    player.point(player.pixels / 2.0);
    player.press(&[Escape, Enter]);
    assert!(!player.app.is_paused(), "Enter was on Resume");
}

#[test]
fn the_windows_edge_scrolls_the_field_unless_that_is_off() {
    let mut player = Harness::playing(DUEL);
    let moves = |player: &mut Harness, x| {
        let before = player.app.battlefield.as_ref().unwrap().camera.focus();
        player.point(crate::space::Vec2::new(x, 300.0));
        player.frame(0.1);
        player.input(Input::Pointer(None));
        player.frame(9.0);
        (player.app.battlefield.as_ref().unwrap().camera.focus() - before).norm() > 0.1
    };
    assert!(moves(&mut player, 1279.0) && !moves(&mut player, 1260.0));
    player.app.files.settings.edge_scrolling = false;
    assert!(!moves(&mut player, 0.0));
}
