use super::harness::{DUEL, Harness};
use crate::{
    input::Input,
    intent::{BattleIntent, Page},
    words::Words,
};
use bocage_rules::{Language, Tile};
use bocage_session::{Chapter, Topic};
use fyrox::{event::MouseButton, keyboard::KeyCode::*};
use std::rc::Rc;

#[test]
fn every_page_is_whole_in_both_languages() {
    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    for language in Language::ALL {
        player.app.words = Words::new(*language, &player.app.rules);
        for topic in Chapter::ALL.map(|chapter| player.app.manual.topics(chapter, &player.app.words)).concat() {
            player.app.open(Page::Topic(topic));
            player.frame(0.0);
            player.assert_legible();
            player.app.menus.back();
        }
    }
}

#[test]
fn an_action_an_enemy_and_a_mark_each_lead_to_their_page() {
    let mut player = Harness::playing(DUEL);
    let leads_to = |player: &mut Harness, topic| {
        assert_eq!(player.app.menus.page(), Some(&Page::Topic(topic)));
        player.press(&[Escape]);
    };
    player.point_at_button(BattleIntent::Choose("grenade".into()));
    [true, false].into_iter().for_each(|pressed| player.input(Input::Button(MouseButton::Right, pressed)));
    leads_to(&mut player, Topic::Action("grenade".into()));
    player.point_at_tile(Tile::new(7, 1));
    player.press(&[F1]);
    leads_to(&mut player, Topic::Class("infantry".into()));
    player.point_at("Round");
    player.press(&[F1]);
    assert_eq!(player.app.menus.page(), Some(&Page::Manual));
    ["Marks on the field", "Half cover"].into_iter().for_each(|link| player.click(link));
    player.assert_shows("Takes 29% off");
}
