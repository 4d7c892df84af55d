//! The HUD under the full rules.

use super::harness::{Harness, SPECIALISTS};
use bocage_rules::Tile;
use fyrox::keyboard::KeyCode::*;

#[track_caller]
fn assert_shows_all(player: &Harness, words: &[&str]) {
    words.iter().for_each(|words| player.assert_shows(words));
}

#[test]
fn a_shot_is_spelt_out_in_whole_percents_with_nerve_and_the_weapons_range() {
    let mut player = Harness::playing(SPECIALISTS);
    player.point_at_tile(Tile::new(9, 5));
    assert_shows_all(&player, &["Fritz, if hit", "Nerve −25", "Nerve −15", "Nerve 100/100", "best at"]);
    assert!(!player.shows(".00"));
    player.click("Burst");
    assert_shows_all(&player, &["Each shot", "×3", "if all miss"]);
    player.point_at_tile(Tile::new(0, 6));
    player.assert_shows("Exit");
}

#[test]
fn a_zone_tells_whose_it_is_and_how_long_it_lasts_after_a_load_too() {
    let mut player = Harness::playing(SPECIALISTS);
    player.click("Lay");
    player.click_tile(5, 4);
    player.click("Baker");
    player.click("Call");
    player.click_tile(7, 3);
    player.press(&[F5, F9]);
    player.point_at_tile(Tile::new(5, 4));
    player.assert_shows("Yours. Hidden from the enemy");
    assert!(!player.shows("Runs out"));
    player.point_at_tile(Tile::new(7, 3));
    assert_shows_all(&player, &["Incoming shell, if he stays · 60 damage", "Runs out as the enemy's next turn ends"]);
}

#[test]
fn the_roster_counts_a_bleeding_mans_rounds_and_names_no_helper() {
    let mut player = Harness::playing(SPECIALISTS);
    player.assert_shows("Bleeding out: 3 rounds");
    player.point_at("Able");
    assert_shows_all(&player, &["Veteran 0/3", "Minelayer", "Nerve 100/100"]);
    assert!(!player.texts().iter().any(|text| text.to_lowercase().contains("wounds")));
    player.point_at("Baker");
    player.assert_shows("Health 80/80");
}

#[test]
fn a_blast_that_would_destroy_what_must_be_protected_is_warned_of_and_the_debrief_says_why_the_battle_is_lost() {
    let mut player = Harness::playing(SPECIALISTS);
    player.click("Grenade");
    for (x, warns) in [(1, true), (6, false)] {
        player.point_at_tile(Tile::new(x, 3));
        assert_eq!(player.shows("Destroys what you must protect"), warns);
    }
    player.click_tile(1, 3);
    assert_shows_all(&player, &["Defeat", "could no longer do this: Keep the marked object whole"]);
}

#[test]
fn a_click_between_the_bars_buttons_gives_no_order() {
    let mut player = Harness::playing(SPECIALISTS);
    let middle = |label: &str| player.app.painter.texts().find(|(text, _)| text == label).unwrap().1;
    player.point(middle("Move").lerp(&middle("Shoot"), 0.5));
    assert!(matches!(player.app.painter.under_mouse(), Some(None)));
}

#[test]
fn a_quiet_field_says_so() {
    let sentry = |calm: bool| {
        format!(
            r#"rules = "full"
            map = "{}"
            unit = [
                {{ id = "able", side = "allies", class = "scout", at = [0, 0] }},
                {{ id = "fritz", side = "axis", class = "rifleman", at = [39, 0], calm = {calm} }},
            ]"#,
            ".".repeat(40)
        )
    };
    assert_eq!([true, false].map(|calm| Harness::playing(&sentry(calm)).shows("No enemy is alert")), [true, false]);
}
