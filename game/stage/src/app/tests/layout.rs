use super::harness::{Harness, SPECIALISTS, SQUAD};
use crate::{
    input::{Input, bindable},
    intent::Page,
    settings::Binding,
    space::Vec2,
    words::Words,
};
use bocage_rules::{Battle, Difficulty, Game, Language, Slot};
use fyrox::{
    event::MouseButton,
    keyboard::KeyCode::{self, *},
};
use std::rc::Rc;

const BAR_KEYS: [KeyCode; 16] = [
    Digit1,
    Digit2,
    Digit3,
    Digit4,
    Digit5,
    Digit6,
    Digit7,
    Digit8,
    Digit9,
    Digit0,
    Minus,
    Equal,
    BracketLeft,
    BracketRight,
    Semicolon,
    Quote,
];

#[track_caller]
fn assert_legible(player: &mut Harness) {
    player.frame(0.0);
    assert_eq!(player.app.painter.clipped(), [""; 0], "at {}", player.pixels);
    let is_an_id = |text: &String| {
        text.contains('-') && text.len() > 4 && text.chars().all(|c| c == '-' || c.is_ascii_lowercase())
    };
    assert_eq!(player.texts().into_iter().find(|text| is_an_id(text) || text.contains('{')), None);
}

fn look_at_the_hud(player: &mut Harness) {
    for _ in 0..6 {
        player.press(&[Tab]);
        let actions: Vec<_> = player.session().selection().offers().iter().map(|offer| offer.action.clone()).collect();
        for (place, action) in actions.into_iter().enumerate() {
            let rules = player.game().battle().rules().clone();
            let action = rules.action(&action).unwrap();
            let (label, takes_target) =
                (player.app.words.say(action.label()), action.target_kind() != bocage_rules::TargetKind::None);
            // A long label takes two lines.
            let first_line = player.texts().into_iter().filter(|text| label.starts_with(text)).max_by_key(String::len);
            player.point_at(&first_line.unwrap());
            assert_legible(player);
            if takes_target {
                let key = player.app.files.settings.keys.key(Binding::Action(place));
                player.tap(BAR_KEYS.into_iter().find(|code| bindable(*code) == key).unwrap());
                assert_legible(player);
            }
        }
        [true, false].into_iter().for_each(|pressed| player.input(Input::Button(MouseButton::Right, pressed)));
    }
}

#[test]
fn nothing_is_clipped_or_untranslated_in_either_language_at_either_size() {
    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    let missions = player.app.missions.clone();
    let sizes = [(1280.0, 720.0, 100), (3840.0, 2160.0, 100), (3840.0, 2160.0, 200)];
    for (language, (width, height, scale)) in
        Language::ALL.iter().flat_map(|language| sizes.map(|size| (*language, size)))
    {
        player.app.words = Words::new(language, &player.app.rules);
        (player.pixels, player.app.files.settings.interface_scale) = (Vec2::new(width, height), scale);
        for layout in &missions {
            player.begin_game(Game::new(
                Battle::new(player.app.rules.clone(), layout.clone(), Difficulty::Easy, 0).unwrap(),
            ));
            assert_legible(&mut player);
        }
        player.begin(SPECIALISTS);
        look_at_the_hud(&mut player);
        player.begin(SQUAD);
        look_at_the_hud(&mut player);
        player.press(&[Backspace, Enter, KeyL, F5]);
        assert_legible(&mut player);

        let fixed = [
            Page::Main,
            Page::Missions,
            Page::Skirmish,
            Page::Load,
            Page::Save,
            Page::Settings,
            Page::Keys,
            Page::Mods,
            Page::Credits,
            Page::Pause,
            Page::Debrief,
        ];
        let asked = [Page::Saved(Slot::quick()), Page::Rebinding(Binding::Debug), Page::overwrite(&Slot::named("x"))];
        let briefings = missions.iter().map(|layout| Page::Briefing(layout.mission.id.clone()));
        for page in fixed.into_iter().chain(asked).chain(briefings) {
            player.app.open(page);
            let form = player.app.form().unwrap();
            for _ in &form.rows {
                assert_legible(&mut player);
                player.app.menus.move_focus(&form, 1);
            }
        }
    }
}
