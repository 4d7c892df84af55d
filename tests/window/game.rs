use crate::GAME;

use bocage_rules::Slots;
use bocage_tests::{Running, Screen, wait_for};
use std::{fs, path::Path, process::Command};

const WHOLE_SCREEN: [u32; 4] = [0, 0, 1280, 720];
/// A pixel of the toast that says that the battle is saved, and its colour.
const TOAST: [u32; 4] = [640, 562, 1, 1];
const BRASS: [u8; 3] = [244, 196, 84];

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
    furnished(Screen::new(1280, 720), settings)
}

fn furnished(screen: Screen, settings: &str) -> Screen {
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

/// Quicksaves until the log of that save holds some words, and gives the log.
fn wait_for_log(screen: &Screen, words: &str) -> String {
    let log = wait_for(words, || {
        screen.key("F5");
        let log =
            screen.command(GAME).args(["replay", ".local/share/bocage/saves/quicksave.sav"]).output().unwrap().stdout;
        Some(String::from_utf8(log).unwrap()).filter(|log| log.contains(words))
    });
    screen.wait_for_title("your turn");
    log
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
    // The first click after the focus comes may give no order, so one is spent on the mission's title.
    wait_for_log(&screen, "able");
    screen.click([100, 30]);
    screen.click(TILE_4_3);
    wait_for_log(&screen, "able move 4,3");
    screen.click(TILE_7_2);
    wait_for_log(&screen, "able shoot fritz");
    // A load puts the camera back on the squad.
    screen.point([100, 30]);
    screen.key("F9");
    // The toast goes by frames, and so outlasts any fixed wait on a busy machine.
    wait_for("the toast to go", || (screen.pixels(TOAST) != BRASS).then_some(()));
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
    screen.key("Down");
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
fn a_start_that_fails_names_its_cause_in_one_sentence() {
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
    let said =
        refusal(screen.command(GAME).env("MESA_GL_VERSION_OVERRIDE", "3.3").env("MESA_GLSL_VERSION_OVERRIDE", "140"));
    assert!(said.contains("rejected a shader") && !said.contains("needs OpenGL"), "{said}");
    for library in ["libxkbcommon-x11.so.0", "libxkbcommon-x11.so"] {
        fs::write(screen.home().join(library), "").unwrap();
    }
    let said = refusal(screen.command(GAME).env("LD_LIBRARY_PATH", screen.home()));
    assert!(said.contains("libxkbcommon-x11") && said.lines().count() == 1, "{said}");
}

#[test]
fn a_person_leads_the_axis_and_alt_enter_gives_no_order() {
    let screen = screen_with("render_scale = 35");
    fs::write(screen.home().join("idle.toml"), DUEL.replace("at = [3, 2]", "at = [3, 2], ap = 0")).unwrap();
    let _game = start(&screen, &["play", "idle.toml", "--axis", "human"], "round 1, your turn");
    ["Up", "alt+Return"].into_iter().for_each(|key| screen.key(key));
    let settings = screen.home().join(".config/bocage/settings.toml");
    wait_for("full screen", || fs::read_to_string(&settings).unwrap().contains("fullscreen = true").then_some(()));
    ["Up", "Return"].into_iter().for_each(|key| screen.key(key));
    assert_eq!(wait_for_log(&screen, "fritz move 7,0").matches("fritz move").count(), 1);
}

#[test]
fn two_people_fight_a_duel_to_its_end_with_a_hand_over_between_turns() {
    let screen = screen_with("render_scale = 35");
    let arguments = ["play", "duel.toml", "--allies", "human", "--axis", "human", "--seed", "1"];
    let _game = start(&screen, &arguments, "Round 1: the Allies");
    assert!(screen.pixels([0, 0, 1280, 100]).iter().all(|part| *part < 40), "the field is hidden");
    for (round, side) in (1..).flat_map(|round| ["Allies", "Axis"].map(|side| (round, side))) {
        let hand_over = format!("Round {round}: the {side}");
        let is_due = |title: &String| title.contains(&hand_over) || title.contains(" win");
        if wait_for(&hand_over, || screen.title().filter(is_due)).contains(" win") {
            return assert!(round > 1);
        }
        screen.key("Return");
        screen.wait_for_title("your turn");
        ["c", "Return"].into_iter().for_each(|key| screen.key(key));
        wait_for("the turn to end", || {
            screen.key("BackSpace");
            screen.title().filter(|title| title.contains(": the ") || title.contains(" win"))
        });
    }
}

#[test]
fn the_first_window_fits_a_small_or_dense_screen() {
    for (width, height, density) in [(1024, 600, "1"), (1600, 900, "1.5")] {
        let screen = furnished(Screen::new(width, height), "render_scale = 35");
        let _game =
            Running::start(screen.command(GAME).args(["play", "duel.toml"]).env("WINIT_X11_SCALE_FACTOR", density));
        screen.wait_for_title("your turn");
        let geometry = screen.xdotool(&["getactivewindow", "getwindowgeometry"]);
        assert!(geometry.contains(&format!("{width}x{height}")), "{geometry}");
    }
}

#[test]
fn a_dead_key_puts_its_accent_in_the_name_of_a_save() {
    let screen = screen_with("render_scale = 35");
    assert!(screen.command("setxkbmap").arg("es").status().unwrap().success());
    let _game = start(&screen, &["play", "duel.toml"], "your turn");
    ["Escape", "Down", "Return"].into_iter().for_each(|key| screen.key(key));
    screen.wait_for_title("Save");
    ["d", "dead_acute", "i", "a", "Return"].into_iter().for_each(|key| screen.key(key));
    let slots = Slots::new(screen.home().join(".local/share/bocage/saves"));
    assert_eq!(wait_for("the save", || slots.latest()).slot().name(), "día");
}

/// Mesa can write out each shader that it is given, and read another in its place.
#[test]
fn a_shader_that_the_driver_rejects_in_play_is_told_of_once_and_logged() {
    let screen = screen_with("render_scale = 35");
    let [dumped, replaced] = ["dumped", "replaced"].map(|name| screen.home().join(name));
    let play = |variable, folder: &Path| {
        fs::create_dir_all(folder).unwrap();
        let mut command = screen.command(GAME);
        Running::start(
            command.args(["play", "duel.toml"]).env("MESA_SHADER_CACHE_DISABLE", "true").env(variable, folder),
        )
    };
    let game = play("MESA_SHADER_DUMP_PATH", &dumped);
    screen.wait_for_title("your turn");
    screen.key("alt+F4");
    game.finish();

    // The latest are those of play, but for any that the engine also needs in order to start.
    let mut shaders = Vec::from_iter(fs::read_dir(&dumped).unwrap().flatten());
    shaders.sort_by_key(|shader| shader.metadata().unwrap().modified().unwrap());
    let game = shaders.iter().rev().find_map(|shader| {
        let folder = replaced.join(shader.file_name());
        fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(shader.file_name()), "nonsense")).unwrap();
        let mut game = play("MESA_SHADER_READ_PATH", &folder);
        let told = || screen.title().filter(|title| title.contains("Notice")).map(|_| true);
        wait_for("a notice", || told().or(game.status().map(|_| false))).then_some(game)
    });
    assert!(game.is_some());
    wait_for("the notices to be put away", || {
        screen.key("Return");
        screen.title().filter(|title| title.contains("your turn"))
    });
    let log = fs::read_to_string(screen.home().join(".local/share/bocage/faults.log")).unwrap();
    assert!(log.contains("rejected a shader") && log.contains("syntax error"), "{log}");
}
