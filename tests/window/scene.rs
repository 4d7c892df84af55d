//! The game shows and plays what a designer has put in a level, in both render tiers.

use crate::GAME;
use bocage_tests::{Running, Screen, wait_for};
use std::{fs, thread::sleep, time::Duration};

const SHOWCASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/showcase.rgs");

/// Left, top, width and height, once the camera is on the soldier.
const LAMP: [u32; 4] = [740, 265, 60, 30];
const SMOKE: [u32; 4] = [640, 35, 50, 60];
const WHEEL: [u32; 4] = [850, 300, 90, 70];
const LATTICE: [u32; 4] = [660, 405, 70, 80];
const DUNE: [u32; 4] = [340, 300, 100, 60];
const DECAL: [u32; 4] = [520, 400, 85, 60];
const HIDDEN: [u32; 4] = [440, 440, 60, 50];

/// Stands in for a sound card: it keeps what it is sent, and takes it no faster than it would be played.
const SOUND_CARD: &str = r#"pcm.!default { type file; slave.pcm { type null }; format raw
    file "|while [ $(head -c 17640 | tee -a heard.raw 2>/dev/null | wc -c) -gt 0 ]; do sleep 0.1; done" }"#;

/// The share of a rectangle's pixels whose red, green and blue pass a test.
fn share(screen: &Screen, area: [u32; 4], test: impl Fn(i32, i32, i32) -> bool) -> f64 {
    let pixels = screen.pixels(area);
    let passing = pixels.chunks(3).filter(|pixel| test(pixel[0].into(), pixel[1].into(), pixel[2].into()));
    passing.count() as f64 / f64::from(area[2] * area[3])
}

fn wait_for_motion(screen: &Screen, what: &str, area: [u32; 4]) {
    let before = screen.pixels(area);
    wait_for(what, || {
        let changed = before.iter().zip(screen.pixels(area)).filter(|(a, b)| a.abs_diff(*b) > 24).count();
        (changed > before.len() / 20).then_some(())
    });
}

fn shows_the_showcase(tier: &str) {
    let screen = Screen::new(1280, 720);
    let folder = screen.home().join(".config/bocage");
    fs::create_dir_all(&folder).unwrap();
    let settings = format!("version = 1\ntier = \"{tier}\"\nrender_scale = 50\nmusic_volume = 0\neffects_volume = 100");
    fs::write(folder.join("settings.toml"), settings + "\nedge_scrolling = false\nless_motion = true").unwrap();
    fs::write(screen.home().join(".asoundrc"), SOUND_CARD).unwrap();
    screen.point([1279, 719]);
    let _game = Running::start(screen.command(GAME).args(["play", SHOWCASE]));
    screen.wait_for_title("your turn");

    let is_magenta = |r, g, b| r > g + 50 && b > g + 50;
    let is_grass = |r, g, b| g > r && g > b + 15;
    // The camera first frames the enemy too, which leaves the lattice half under the action bar.
    wait_for("the first picture", || (share(&screen, [660, 600, 60, 35], is_magenta) > 0.3).then_some(()));
    // The first click only brings the window forward.
    screen.xdotool(&Vec::from_iter(
        "mousemove 1000 300 click 2 sleep 2 mousedown 3 sleep 1 mousemove 1000 200 mousemove 1000 130".split(' '),
    ));
    wait_for("the lattice", || (share(&screen, LATTICE, is_magenta) > 0.3).then_some(()));
    sleep(Duration::from_secs(2));
    screen.xdotool(&["mouseup", "3", "mousemove", "1279", "719"]);
    sleep(Duration::from_secs(2));
    assert!(share(&screen, LATTICE, is_grass) > 0.03, "the grass shows through the lattice's holes");
    assert!(share(&screen, LAMP, |r, g, _| r > g + 20) > 0.5, "the lamp reddens the ground");
    assert!(share(&screen, DUNE, |r, g, b| r > g && g > b + 50) > 0.8, "the terrain is there");
    assert!(share(&screen, DECAL, |r, g, b| b > r + 50 && b > g + 30) > 0.15, "the decal is there");
    assert!(share(&screen, HIDDEN, is_grass) > 0.9, "the hidden fountain stays hidden");
    wait_for_motion(&screen, "the chimney's smoke", SMOKE);
    wait_for_motion(&screen, "the mill's wheel", WHEEL);

    // The whistle is far louder than the countryside, and nothing else sounds for long.
    wait_for("the whistle", || {
        let heard = fs::read(screen.home().join("heard.raw")).ok()?;
        let last = heard.get(heard.len().checked_sub(2 * 176_400)? / 4 * 4..)?;
        let loud = last.chunks_exact(2).filter(|bytes| i16::from_le_bytes([bytes[0], bytes[1]]).unsigned_abs() > 4_000);
        (loud.count() > last.len() / 20).then_some(())
    });
}

#[test]
fn plain_shows_the_designers_scene() {
    shows_the_showcase("plain");
}

#[test]
fn lit_shows_the_designers_scene() {
    shows_the_showcase("lit");
}
