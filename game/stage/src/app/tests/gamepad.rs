//! The game worked by a gamepad's events alone.

use super::harness::{DUEL, Harness, SQUAD};
use crate::{input::Input, intent::Page};
use bocage_rules::{Command, Game, Side, SlotKind};
use gilrs::{
    Axis,
    Button::{self, *},
    EventType,
};
use std::rc::Rc;

fn press(player: &mut Harness, buttons: &[Button]) {
    for button in buttons {
        let code = button.to_nec().unwrap();
        player.input(Input::Pad(EventType::ButtonPressed(*button, code)));
        player.input(Input::Pad(EventType::ButtonReleased(*button, code)));
        player.settle();
    }
}

/// Leans a stick for one frame of some seconds.
fn lean(player: &mut Harness, axis: Axis, value: f32, seconds: f32) {
    let event = |value| Input::Pad(EventType::AxisChanged(axis, value, South.to_nec().unwrap()));
    player.input(event(value));
    player.frame(seconds);
    player.input(event(0.0));
}

/// Goes down the open page to the row that starts with some words, and presses A.
#[track_caller]
fn choose(player: &mut Harness, words: &str) {
    let found = (0..30).any(|_| {
        let form = player.app.form().unwrap();
        let is_there = matches!(player.app.menus.focused(&form), Some(crate::menu::Row::Button(label, ..)) if label.starts_with(words));
        press(player, &[if is_there { South } else { DPadDown }]);
        is_there
    });
    assert!(found, "`{words}` is not among {:?}", player.texts());
}

/// Goes along the bar to an action and takes it, if the soldier can.
fn take(player: &mut Harness, action: &str) -> bool {
    let place =
        player.session().selection().offers().iter().position(|it| it.action == *action && it.refusal.is_none());
    place.map(|place| press(player, &[vec![DPadRight; place], vec![South]].concat())).is_some()
}

#[test]
fn two_people_set_up_a_battle_and_fight_it_to_its_end() {
    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    player.app.two_players.type_seed("7");
    choose(&mut player, "Two players");
    player.assert_shows("A choose");
    choose(&mut player, "Start");
    assert_eq!(
        (player.app.menus.page(), player.session().view().assisted()),
        (Some(&Page::HandOver(Side::Allies)), None)
    );

    // The page takes its dice from the clock.
    let mut battle = player.game().start().clone();
    battle.reseed(1);
    player.begin_seated(Game::new(battle), player.session().seats().clone());

    let mut shots = [0, 0];
    while player.game().battle().winner().is_none() {
        assert!(player.game().battle().round() < 40);
        choose(&mut player, "I lead");
        let side = player.session().view().side();
        for _ in 0..6 {
            if player.session().soldier().is_some_and(|it| it.ap() > 0) {
                shots[side as usize] += u32::from(fire_or_advance(&mut player));
            }
        }
        if player.game().battle().winner().is_none() {
            press(&mut player, &[Select]);
            if matches!(player.app.menus.page(), Some(Page::Question(..))) {
                choose(&mut player, "End turn");
            }
        }
    }
    assert!(shots.iter().all(|shots| *shots > 0), "{shots:?}");
    player.assert_shows(" win");
}

/// The selected soldier fires at the nearest enemy or, failing that, walks towards the middle. Says whether he fired.
fn fire_or_advance(player: &mut Harness) -> bool {
    let has_plan = |player: &Harness| player.session().selection().preview().is_some_and(Result::is_ok);
    let start = player.session().soldier().unwrap().at();
    if player.session().soldier().unwrap().stock("ammo") == 0 && take(player, "reload") {
        return false;
    }
    press(player, &[DPadUp]);
    let aims = player.session().selection().meant().is_some() && has_plan(player);
    let layout = player.session().view().field().layout();
    let (middle, mut last) = (bocage_rules::Tile::new(layout.width() as i32 / 2, layout.depth() as i32 / 2), None);
    if !aims {
        press(player, &[RightTrigger, LeftTrigger]);
        // One stick direction brings the cursor nearer, whichever way the camera faces.
        for (axis, value) in
            [(Axis::LeftStickX, 1.0), (Axis::LeftStickX, -1.0), (Axis::LeftStickY, 1.0), (Axis::LeftStickY, -1.0)]
        {
            let cursor = |player: &Harness| player.session().selection().cursor().unwrap_or(start);
            while cursor(player).distance(start) < 7 && last != Some((cursor(player), axis, value)) {
                let before = cursor(player);
                last = Some((before, axis, value));
                lean(player, axis, value, 0.0);
                if cursor(player).distance(middle) > before.distance(middle) {
                    lean(player, axis, -value, 0.0);
                }
            }
        }
    }
    let is_order = has_plan(player);
    press(player, &[if is_order { South } else { RightTrigger }]);
    if matches!(player.app.menus.page(), Some(Page::Question(..))) {
        press(player, &[East]);
    }
    aims
}

#[test]
fn it_takes_an_action_from_the_bar_undoes_saves_and_names_its_own_buttons() {
    let mut player = Harness::playing(SQUAD);
    lean(&mut player, Axis::LeftStickX, -1.0, 0.0);
    press(&mut player, &[South]);
    assert_eq!(player.game().history().len(), 1);
    press(&mut player, &[DPadDown]);
    assert_eq!(player.game().history().len(), 0);
    player.assert_shows("RT danger");

    let place = player.session().selection().offers().iter().position(|it| it.action == *"overwatch").unwrap();
    press(&mut player, &vec![DPadRight; place]);
    ["Fires at the first", "R3: field manual"].into_iter().for_each(|words| player.assert_shows(words));
    press(&mut player, &[South]);
    assert!(
        matches!(player.game().history().next(), Some((Command::Act { action, .. }, _)) if *action == *"overwatch")
    );

    press(&mut player, &[Start]);
    choose(&mut player, "Save");
    press(&mut player, &[South]);
    assert_eq!(player.app.files.slots.latest().unwrap().slot().kind(), SlotKind::Named);
    player.point(player.pixels / 2.0);
    assert!(!player.shows("RT danger"), "the mouse has taken over");
}

#[test]
fn a_drifting_stick_and_a_window_in_the_background_do_nothing() {
    let mut player = Harness::playing(DUEL);
    let focus = |player: &Harness| player.app.battlefield.as_ref().unwrap().camera.focus();
    let before = focus(&player);
    lean(&mut player, Axis::RightStickX, 0.15, 1.0);
    player.input(Input::Focus(false));
    press(&mut player, &[Select]);
    assert!(focus(&player) == before && !player.app.is_paused() && !player.shows("RT danger"));
    player.input(Input::Focus(true));
    lean(&mut player, Axis::RightStickX, 1.0, 0.2);
    player.settle();
    assert_ne!(focus(&player), before);
}
