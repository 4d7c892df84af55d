use crate::GAME;

use bocage_tests::{Running, Screen, wait_for};
use std::{fs, process::Command};

const WHOLE_SCREEN: [u32; 4] = [0, 0, 1280, 720];

const DUEL: &str = r#"
    map = """
    .........
    .........
    .........
    .........
    .........
    """
    unit = [
        { id = "able", side = "allies", class = "infantry", at = [3, 2] },
        { id = "fritz", side = "axis", class = "infantry", at = [7, 2] },
    ]"#;
/// The camera starts on the soldier.
const TILE_4_3: [u32; 2] = [712, 384];
const TILE_7_2: [u32; 2] = [848, 305];

fn screen_with(settings: &str) -> Screen {
    let screen = Screen::new(1280, 720);
    let folder = screen.home().join(".config/bocage");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("settings.toml"), format!("version = 1\nanimation_speed = 0\n{settings}")).unwrap();
    fs::write(screen.home().join("duel.toml"), DUEL).unwrap();
    screen
}

fn start(screen: &Screen, arguments: &[&str], title: &str) -> Running {
    let game = Running::start(screen.command(GAME).args(arguments));
    screen.wait_for_title(title);
    game
}

/// Quicksaves until the log of that save holds some words.
fn wait_for_log(screen: &Screen, words: &str) {
    wait_for(words, || {
        screen.key("F5");
        let log =
            screen.command(GAME).args(["replay", ".local/share/bocage/saves/quicksave.sav"]).output().unwrap().stdout;
        String::from_utf8(log).unwrap().contains(words).then_some(())
    });
    screen.wait_for_title("your turn");
}

/// The share of the screen on which two pictures plainly differ.
fn difference(a: &[u8], b: &[u8]) -> f64 {
    a.iter().zip(b).filter(|(a, b)| a.abs_diff(**b) > 24).count() as f64 / a.len() as f64
}

#[test]
fn the_mouse_moves_and_shoots_and_continue_shows_the_same_picture() {
    let screen = screen_with("render_scale = 50");
    let game = start(&screen, &["play", "duel.toml"], "round 1, your turn");
    let at_first = screen.pixels(WHOLE_SCREEN);
    screen.click(TILE_4_3);
    wait_for_log(&screen, "able move 4,3");
    screen.click(TILE_7_2);
    wait_for_log(&screen, "able shoot fritz");
    // A load puts the camera back on the squad.
    screen.point([1279, 719]);
    screen.key("F9");
    let before = wait_for("the picture to change and then settle", || {
        let [a, b] = [0, 1].map(|_| {
            std::thread::sleep(std::time::Duration::from_secs(2));
            screen.pixels(WHOLE_SCREEN)
        });
        (difference(&a, &at_first) > 0.02 && difference(&a, &b) < 0.002).then_some(b)
    });
    screen.key("alt+F4");
    game.finish();

    let _game = start(&screen, &[], "Bocage");
    wait_for("Continue", || {
        screen.key("Return");
        std::thread::sleep(std::time::Duration::from_secs(1));
        screen.title().filter(|title| title.contains("your turn"))
    });
    wait_for("the same picture", || (difference(&before, &screen.pixels(WHOLE_SCREEN)) < 0.002).then_some(()));
}

#[test]
fn the_computer_plays_the_glider_to_its_end() {
    let screen = screen_with("render_scale = 35");
    let outcome = Running::start(screen.command(GAME).args(["play", "glider", "--auto", "--seed", "1"])).finish();
    assert!(outcome.starts_with("outcome: allies") || outcome.starts_with("outcome: axis"), "{outcome}");
}

#[test]
fn with_no_display_or_no_opengl_there_is_one_sentence() {
    let screen = screen_with("");
    let refusal = |command: &mut Command| {
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{said}");
        said
    };
    let said = refusal(screen.command(GAME).env_remove("DISPLAY"));
    assert!(said.contains("no display") && said.lines().count() == 1, "{said}");
    let said =
        refusal(screen.command(GAME).env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "2.0"));
    assert!(said.contains("needs OpenGL") && said.lines().count() == 1, "{said}");
}
