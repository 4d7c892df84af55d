//! The busiest moments: nothing that floats over the field covers another such thing, or the action.

use super::harness::{Harness, SPECIALISTS, SQUAD, game_of};
use crate::{
    space::{self, Vec2},
    words::Words,
};
use bocage_rules::{Language, Tile, Unit};
use bocage_session::{Player, Seats};
use fyrox::keyboard::KeyCode::*;

const VEHICLES: &str = include_str!("../../../../../tests/fixtures/vehicles.toml");

/// In each language, at the smallest window with the largest text, and at the largest window.
fn in_every_way(mut play: impl FnMut(&mut Harness)) {
    let mut player = Harness::playing(SQUAD);
    for language in Language::ALL {
        for (width, height, text) in [(1280.0, 720.0, 100), (1280.0, 720.0, 130), (3840.0, 2160.0, 100)] {
            player.app.words = Words::new(*language, &player.app.rules);
            (player.pixels, player.app.files.settings.text_size) = (Vec2::new(width, height), text);
            play(&mut player);
        }
    }
}

#[track_caller]
fn assert_uncrowded(player: &Harness) {
    player.assert_legible();
    let taken = player.app.painter.space.taken();
    for (index, place) in taken.iter().enumerate() {
        let over = taken[..index].iter().find(|other| other.deflate(0.6, 0.6).intersects(*place));
        assert_eq!(over, None, "{place:?} at {}", player.pixels);
    }
}

/// Whether the middle of whoever stands on a tile is on the screen, with nothing over it.
fn is_in_the_clear(player: &Harness, tile: Tile) -> bool {
    let chest = player.app.battlefield.as_ref().unwrap().camera.project(space::centre(tile) + space::up(1.0));
    let space = &player.app.painter.space;
    chest.is_some_and(|at| space.shows(at) && !space.taken().iter().any(|place| place.contains(at)))
}

#[test]
fn taking_aim_in_a_crowd_hides_neither_the_shooter_nor_his_target() {
    in_every_way(|player| {
        for scenario in [SQUAD, SPECIALISTS, VEHICLES] {
            player.begin(scenario);
            player.press(&[KeyG]);
            for _ in 0..4 {
                player.press(&[Tab, KeyC]);
                assert_uncrowded(player);
                let ends = [player.session().soldier().map(Unit::at), player.session().selection().cursor()];
                let on_foot =
                    |tile: &Tile| player.session().view().standing_at(*tile).is_some_and(|it| !it.is_vehicle());
                assert_eq!(
                    ends.into_iter().flatten().filter(on_foot).find(|tile| !is_in_the_clear(player, *tile)),
                    None
                );
                player.press(&[ArrowLeft]);
                assert_uncrowded(player);
            }
        }
    });
}

#[test]
fn no_frame_of_a_firefight_has_one_thing_over_another() {
    in_every_way(|player| {
        player.app.files.settings.animation_speed = 400;
        for scenario in [SPECIALISTS, VEHICLES] {
            player.start(game_of(scenario), Seats::new(Player::named("hard").unwrap(), Player::named("hard").unwrap()));
            let mut busiest = 0;
            while player.session().view().round() < 2 && !player.session().is_over() {
                player.frame(0.15);
                assert_uncrowded(player);
                busiest = busiest.max(player.app.painter.space.taken().len());
            }
            assert!(busiest > 10, "only {busiest} things were laid out");
        }
    });
}
