use crate::GAME;
use bocage_tests::{Running, Screen, wait_for};
use serde_json::Value;
use std::{fs, process::Command};

const EDITOR: &str = env!("CARGO_BIN_EXE_bocage-editor-under-test");

/// The editor, on a copy of the assets.
struct TestEditor {
    process: Running,
    screen: Screen,
}

impl TestEditor {
    fn new() -> Self {
        let screen = Screen::new(1440, 810);
        let assets = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets");
        assert!(Command::new("cp").arg("-r").arg(assets).arg(screen.home()).status().unwrap().success());
        let process = Running::start(screen.command(EDITOR).env("BOCAGE_ROOT", screen.home()));
        screen.wait_for_title("no level");
        Self { process, screen }
    }

    /// What a command of the game prints, on the same assets.
    fn bocage(&self, arguments: &str) -> String {
        let mut game = self.screen.command(GAME);
        let output = game.env("BOCAGE_ROOT", self.screen.home()).args(arguments.split(' ')).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    /// How often each action is used in a few battles.
    fn actions(&self, arguments: &str) -> Value {
        let said = self.bocage(&format!("sim {arguments} --games 4 --json"));
        serde_json::from_str::<Value>(&said).expect(&said)["actions"].take()
    }

    #[track_caller]
    fn click(&self, pixel: [u32; 2], title: &str) {
        self.screen.click(pixel);
        self.screen.wait_for_title(title);
    }

    #[track_caller]
    fn press(&self, key: &str, title: &str) {
        self.screen.key(key);
        self.screen.wait_for_title(title);
    }

    #[track_caller]
    fn wait_until_lit(&self, [x, y]: [u32; 2]) {
        // The mouse makes it paler.
        let is_blue = |pixel: Vec<u8>| pixel[2].saturating_sub(pixel[0]) > 50;
        wait_for("a line to be lit", || is_blue(self.screen.pixels([x, y, 1, 1])).then_some(()));
    }
}

#[test]
fn a_mission_made_with_the_mouse_is_checked_and_played() {
    let [new_mission, cover, enemy, rocketeer] = [[335, 651], [145, 141], [148, 167], [232, 215]];
    let [tile_7_11, tile_11_3] = [[620, 403], [708, 262]];
    let editor = TestEditor::new();
    editor.click(new_mission, "New Mission");
    editor.screen.xdotool(&["type", "The ford"]);
    editor.press("Return", "the-ford.rgs (props 0, units 7, problems 0)");
    fs::write(editor.screen.home().join("walk.toml"), WALKER).unwrap();
    // The squad only walks, and the enemy only fires rockets.
    fs::write(editor.screen.home().join("fire.toml"), "version = 1\n[[option]]\nname = 'fire'\nactions = ['rocket']")
        .unwrap();
    let enemy_actions = || editor.actions("the-ford --allies walk.toml --axis fire.toml");
    assert!(enemy_actions()["rocket"].is_null());

    editor.click(cover, "barrels");
    editor.click(tile_7_11, "props 1");
    editor.click(enemy, "infantry");
    editor.click(tile_7_11, "units 8, problems 1");
    editor.press("ctrl+s", "rgs (props 1, units 8, problems 1)");
    assert!(editor.bocage("check the-ford").contains("unit `infantry` at 7,11: that tile is blocked"));

    editor.press("ctrl+z", "units 7, problems 0");
    editor.click(rocketeer, "rocketeer");
    editor.click(tile_11_3, "units 8, problems 0");
    editor.press("ctrl+z", "units 7");
    editor.press("ctrl+y", "units 8");
    editor.press("ctrl+s", "rgs (props 1, units 8, problems 0)");
    assert_eq!(editor.bocage("check the-ford"), "the-ford: a sound level\n");
    assert!(enemy_actions()["rocket"].as_u64() > Some(0));
}

/// Finds the enemy, and never fires.
const WALKER: &str = "version = 1\n[[option]]\nname = 'walk'\nscores = 'tile'\ngain = true\n\
    considerations = [{ property = 'progress' }]";

#[test]
fn a_brain_whose_curve_is_dragged_flat_stops_shooting() {
    let [edit_tab, new, settings, damage, save] = [[1090, 457], [142, 508], [440, 484], [440, 577], [24, 457]];
    let editor = TestEditor::new();
    let file = editor.screen.home().join("assets/brains/new-brain.toml");
    fs::write(editor.screen.home().join("walk.toml"), WALKER).unwrap();
    let actions = || editor.actions("arena --allies assets/brains/new-brain.toml --axis walk.toml");
    editor.screen.key("ctrl+b");
    editor.wait_until_lit(edit_tab);
    editor.screen.click(new);
    editor.wait_until_lit(settings);
    let as_made = fs::read_to_string(&file).unwrap();
    assert!(actions()["shoot"].as_u64() > Some(0));

    editor.screen.click(damage);
    editor.wait_until_lit(damage);
    editor.screen.drag([1426, 502], [1426, 672]);

    editor.wait_until_lit([save[0] - 17, save[1]]);
    editor.screen.click(save);
    wait_for("the save", || (fs::read_to_string(&file).unwrap() != as_made).then_some(()));
    let actions = actions();
    assert!(actions["shoot"].is_null() && actions["move"].as_u64() > Some(0), "{actions}");
}
