//! Vehicles on the HUD.

use super::harness::Harness;
use bocage_rules::{Direction, Tile};
use fyrox::keyboard::KeyCode::*;

const VEHICLES: &str = include_str!("../../../../../tests/fixtures/vehicles.toml");

#[test]
fn a_drive_says_what_it_crushes_and_shows_and_a_key_turns_it() {
    let mut player = Harness::playing(VEHICLES);
    player.point_at_tile(Tile::new(7, 2));
    for words in ["1 AP · crushes 1 · X turns it", "Would see: Front", "Ends facing"] {
        player.assert_shows(words);
    }
    player.press(&[KeyX]);
    player.assert_shows("Would see: Side");
    player.click_here();
    assert_eq!((player.unit("bruiser").at(), player.unit("bruiser").facing()), (Tile::new(6, 2), Direction::South));
}

#[test]
fn aiming_at_a_tank_says_which_arc_is_struck_and_its_wreck_takes_its_place() {
    let mut player = Harness::playing(VEHICLES);
    player.point_at_tile(Tile::new(13, 3));
    for words in ["Side · 150 damage", "Side · Wrecked", "Armoured"] {
        player.assert_shows(words);
    }
    player.click_here();
    player.settle();
    player.assert_shows("brute is wrecked");
    assert!(!player.shows("reacts"));
    assert_eq!(player.app.battlefield.as_ref().unwrap().position(player.unit("brute").id()), None);
}

#[test]
fn a_rider_sits_in_his_vehicle_after_a_drive_and_a_load_and_stands_once_off() {
    let mut player = Harness::playing(VEHICLES);
    let place =
        |player: &Harness, name| player.app.battlefield.as_ref().unwrap().position(player.unit(name).id()).unwrap();
    player.click("scamp");
    player.click_tile(7, 6);
    player.press(&[F5, F9]);
    let off = place(&player, "able") - place(&player, "scamp");
    assert!(player.unit("scamp").at().x() == 6 && off.xz().norm() < Tile::METRES && off.y > 0.2, "{off}");
    player.click("able");
    player.click_tile(6, 8);
    assert_eq!(place(&player, "able"), crate::space::centre(Tile::new(6, 8)));
}
