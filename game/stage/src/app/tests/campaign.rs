use super::harness::Harness;
use crate::{
    intent::{CampaignPage, Page},
    words::Words,
};
use bocage_ai::{Captain, Simulation};
use bocage_campaign::Campaign;
use bocage_rules::{Language, Side};
use fyrox::keyboard::KeyCode::*;
use std::rc::Rc;

fn begun(is_ironman: bool) -> Harness {
    let mut player = Harness::at_the_menu(Rc::new(tempfile::tempdir().unwrap()));
    player.press(&[Enter]);
    if is_ironman {
        player.click("Ironman");
    }
    player.click("Begin");
    player
}

fn campaign(player: &Harness) -> Campaign {
    player.app.current_campaign().unwrap().0
}

/// Another run of the game, after this one was killed.
fn later(player: &Harness) -> Harness {
    let mut later = Harness::at_the_menu(player.home.clone());
    later.press(&[Enter, Enter, Enter]);
    later
}

#[test]
fn the_keyboard_alone_renames_a_soldier_changes_the_squad_and_takes_a_mission() {
    let mut player = begun(false);
    ["Day 1 of 10: 6 June", "The glider", "The scattered stick"]
        .into_iter()
        .for_each(|words| player.assert_shows(words));
    player.press(&[ArrowDown, ArrowDown, Enter, ArrowDown, ArrowRight, ArrowUp, Enter, ArrowDown, ArrowDown, Enter]);
    player.type_text("Día { $x }");
    player.press(&[Enter, Escape, Escape, ArrowUp, ArrowUp, Enter, Enter]);
    let names = Vec::from_iter(player.session().view().standing(Side::Allies).map(|unit| unit.name()));
    assert!(names.len() == 5 && names.contains(&"Lt. Día { $x }") && !names.contains(&"Pvt. Novak"), "{names:?}");
    assert!(later(&player).game() == player.game());
}

#[test]
fn ironman_saves_every_order_and_has_no_way_back() {
    let mut player = begun(true);
    player.press(&[Enter, Enter, Tab, ArrowUp, ArrowUp, Enter]);
    assert_eq!(player.game().history().len(), 1);
    assert!(later(&player).game() == player.game());
    player.press(&[F5, F9]);
    player.assert_shows("no going back");
    player.press(&[Escape]);
    assert!(!player.shows("Restart") && !player.shows("checkpoint") && !player.shows("Load"));
    assert!(player.app.files.slots.list().unwrap().is_empty());
}

#[test]
fn a_checkpoint_brings_back_a_battle_that_was_given_up() {
    let mut player = begun(false);
    player.press(&[Enter, Enter, F5, Escape]);
    let kept = player.game().clone();
    player.click("Give up the battle");
    player.press(&[Enter]);
    player.assert_shows("The day is lost at Hiesville");
    player.click("Continue");
    player.assert_shows("Day 2 of 10");
    player.click("Back to the checkpoint");
    player.press(&[Enter]);
    assert!(*player.game() == kept && campaign(&player).days().is_empty());
}

#[test]
fn every_page_is_legible_in_both_languages_from_the_first_day_to_the_ending() {
    let mut player = begun(false);
    let mut played = campaign(&player);
    while played.ending().is_none() {
        // It wins the first day, and then stands still to be shot.
        let leader = Captain::new(Some(if played.days().is_empty() { "hard" } else { "guard" })).unwrap();
        let start = played.fight(usize::from(played.days().len() == 2)).unwrap().start().clone();
        played.follow(&Simulation::new(start, leader, Captain::new(None).unwrap()).unwrap().game(1));
        played.finish();
        player.app.campaigns.running.as_mut().unwrap().campaign = played.clone();
        let of_one = [CampaignPage::Soldier, CampaignPage::Promotion, CampaignPage::Rename, CampaignPage::Offer]
            .map(|page| page(1));
        let others =
            [CampaignPage::Day, CampaignPage::Report, CampaignPage::Roster, CampaignPage::Kit, CampaignPage::Memorial];
        let pages =
            others.into_iter().chain(of_one).chain([CampaignPage::New, CampaignPage::Saved, CampaignPage::Slot(1)]);
        for (page, language) in pages.flat_map(|page| Language::ALL.iter().map(move |language| (page, *language))) {
            player.app.words = Words::new(language, &player.app.rules);
            player.app.menus.open(Page::Campaign(page));
            let form = player.app.form().unwrap();
            for _ in &form.rows {
                player.frame(0.0);
                player.assert_legible();
                player.app.menus.move_focus(&form, 1);
            }
            player.app.menus.back();
        }
    }
    player.frame(0.0);
    player.assert_shows("Campaña perdida");
}
