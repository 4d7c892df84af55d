//! Random clicks and keys, in menus, animations and the enemy's turn.

use crate::GAME;
use bocage_tests::{Running, Screen, wait_for};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::fs;

const KEYS: &str = "Return Return Return Escape Tab Tab BackSpace BackSpace Up Down Left Right space 1 2 3 4 5 6 7 8 9 0 \
    w a s d q e r f z v h l Page_Up Page_Down F3 F5 F9";
const BURST: usize = 20;

fn random_input(dice: &mut Pcg32) -> String {
    let (x, y) = match dice.random_range(0..4) {
        0 => (dice.random_range(250..1280), dice.random_range(640..705)),
        1 => (dice.random_range(400..900), dice.random_range(200..520)),
        _ => (dice.random_range(0..1280), dice.random_range(0..720)),
    };
    match dice.random() {
        true => format!("mousemove {x} {y} click {}", [1, 1, 1, 1, 2, 3, 4, 5].choose(dice).unwrap()),
        false => format!("key {}", Vec::from_iter(KEYS.split_whitespace()).choose(dice).unwrap()),
    }
}

/// The game is started afresh for each 200 inputs, since they may well make it quit.
fn batter(inputs: usize) {
    let (screen, mut dice) = (Screen::new(1280, 720), Pcg32::seed_from_u64(1));
    let (settings, data) = (screen.home().join(".config/bocage"), screen.home().join(".local/share/bocage"));
    fs::create_dir_all(&settings).unwrap();
    let squad = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/squad.toml");
    let openings: [&[&str]; 4] = [&["play", squad], &[], &["play", "skirmish:2:small"], &["play", "glider"]];
    for (opening, _) in openings.iter().cycle().zip(0..inputs / (10 * BURST)) {
        fs::write(settings.join("settings.toml"), "version = 1\nrender_scale = 35\nanimation_speed = 400").unwrap();
        let mut game = Running::start(screen.command(GAME).args(*opening));
        screen.wait_for_title("Bocage");
        for _ in 0..10 {
            let burst = Vec::from_iter((0..BURST).map(|_| random_input(&mut dice)));
            screen.xdotool(&Vec::from_iter(burst.join(" sleep 0.03 ").split(' ')));
        }
        // A game that has locked does not close.
        let status = wait_for("the game to close", || {
            screen.key("alt+F4");
            game.status()
        });
        assert!(status.success(), "{status}: {:?}", fs::read_to_string(data.join("crash.log")));
    }
    assert!(fs::read_dir(data.join("saves")).unwrap().count() > 1, "the input never reached a battle");
}

#[test]
fn random_input_neither_crashes_nor_locks_the_game() {
    batter(400);
}

#[test]
#[ignore = "it takes minutes"]
fn three_thousand_inputs() {
    batter(3000);
}
