use super::harness::{Harness, SPECIALISTS, SQUAD};
use crate::{
    input::Input,
    intent::{BattleIntent, Page},
    settings::Binding,
    space::Vec2,
    words::Words,
};
use bocage_rules::{Battle, Difficulty, Game, Language, Side, Slot, TargetKind};
use bocage_session::Chapter;
use fyrox::{event::MouseButton, keyboard::KeyCode::*};
use std::rc::Rc;

#[track_caller]
fn assert_legible(player: &mut Harness) {
    player.frame(0.0);
    player.assert_legible();
}

fn look_at_the_hud(player: &mut Harness) {
    for _ in 0..6 {
        player.press(&[Tab]);
        let actions: Vec<_> = player.session().selection().offers().iter().map(|offer| offer.action.clone()).collect();
        for action in actions {
            let takes_target =
                player.game().battle().rules().action(&action).unwrap().target_kind() != TargetKind::None;
            player.point_at_button(BattleIntent::Choose(action));
            assert_legible(player);
            if takes_target {
                player.input(Input::Button(MouseButton::Left, true));
                assert_legible(player);
            }
        }
        [true, false].into_iter().for_each(|pressed| player.input(Input::Button(MouseButton::Right, pressed)));
        player.app.menus.close();
    }
}

#[test]
fn nothing_is_clipped_or_untranslated_in_either_language_at_any_size() {
    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    let missions = player.app.missions.clone();
    let sizes = [(1280.0, 720.0, 100, 100), (1280.0, 720.0, 100, 130), (3840.0, 2160.0, 200, 100)];
    for (language, (width, height, scale, text)) in
        Language::ALL.iter().flat_map(|language| sizes.map(|size| (*language, size)))
    {
        player.app.words = Words::new(language, &player.app.rules);
        (player.pixels, player.app.files.settings.interface_scale) = (Vec2::new(width, height), scale);
        player.app.files.settings.text_size = text;
        // The largest text on the smallest screen is the hardest case.
        for layout in missions.iter().filter(|_| text > 100) {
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
            Page::TwoPlayers,
            Page::Picture,
            Page::Access,
            Page::Orders,
            Page::HandOver(Side::Axis),
            Page::Manual,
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
        for page in fixed.into_iter().chain(asked).chain(briefings).chain(Chapter::ALL.map(Page::Chapter)) {
            player.app.open(page);
            let form = player.app.form().unwrap();
            for _ in &form.rows {
                assert_legible(&mut player);
                player.app.menus.move_focus(&form, 1);
            }
        }
    }
}
