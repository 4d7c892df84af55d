use super::desk::{Desk, SQUAD};
use crate::{menu::Page, settings::Binding, space::Vec2, words::Words};
use bocage_rules::{Battle, Difficulty, Game, Language, Slot};
use fyrox::keyboard::KeyCode::*;
use std::rc::Rc;

#[track_caller]
fn assert_legible(desk: &mut Desk) {
    desk.frame(0.0);
    assert_eq!(desk.app.painter.clipped(), [""; 0], "at {}", desk.pixels);
    let is_an_id = |text: &String| {
        text.contains('-') && text.len() > 4 && text.chars().all(|c| c == '-' || c.is_ascii_lowercase())
    };
    assert_eq!(desk.texts().into_iter().find(|text| is_an_id(text) || text.contains('{')), None);
}

fn look_at_the_hud(desk: &mut Desk) {
    for _ in 0..6 {
        desk.press(&[Tab]);
        let actions: Vec<_> = desk.session().control.offers().iter().map(|offer| offer.action.clone()).collect();
        for (place, action) in actions.into_iter().enumerate() {
            let action = desk.app.rules.action(&action).unwrap();
            let (label, takes_target) =
                (desk.app.say(action.label()), action.target_kind() != bocage_rules::TargetKind::None);
            desk.point_at(&label);
            assert_legible(desk);
            if takes_target {
                desk.tap(desk.app.settings.keys.key(Binding::Action(place)).unwrap());
                assert_legible(desk);
            }
        }
        desk.app.cancel(false);
    }
}

#[test]
fn nothing_is_clipped_or_untranslated_in_either_language_at_either_size() {
    let mut desk = Desk::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    let missions = desk.app.missions.clone();
    let sizes = [(1280.0, 720.0, 100), (3840.0, 2160.0, 100), (3840.0, 2160.0, 200)];
    for (language, (width, height, scale)) in
        Language::ALL.iter().flat_map(|language| sizes.map(|size| (*language, size)))
    {
        (desk.app.settings.language, desk.app.words) = (language, Words::new(language, &desk.app.rules));
        (desk.pixels, desk.app.settings.interface_scale) = (Vec2::new(width, height), scale);
        for layout in &missions {
            desk.begin_game(Game::new(
                Battle::new(desk.app.rules.clone(), layout.clone(), Difficulty::Easy, 0).unwrap(),
            ));
            assert_legible(&mut desk);
        }
        desk.begin(SQUAD);
        look_at_the_hud(&mut desk);
        desk.press(&[Backspace, Enter, KeyL, F5]);
        assert_legible(&mut desk);

        let fixed = [
            Page::Main,
            Page::Missions,
            Page::Skirmish,
            Page::Load,
            Page::Save,
            Page::Settings,
            Page::Keys,
            Page::Credits,
            Page::Pause,
            Page::Debrief,
        ];
        let asked = [Page::Saved(Slot::quick()), Page::Rebinding(Binding::Debug), Page::overwrite(&Slot::named("x"))];
        let briefings = missions.iter().map(|layout| Page::Briefing(layout.mission.id.clone()));
        for page in fixed.into_iter().chain(asked).chain(briefings) {
            desk.app.open(page);
            let form = desk.app.form().unwrap();
            for _ in &form.rows {
                assert_legible(&mut desk);
                desk.app.menus.move_focus(&form, 1);
            }
        }
    }
}
