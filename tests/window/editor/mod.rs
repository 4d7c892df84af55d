mod building;
mod monkey;

use crate::GAME;
use bocage_level::Levels;
use bocage_rules::{Layout, Objective, Side, Spawn, Tile};
use bocage_tests::{Running, Screen, wait_for};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const EDITOR: &str = env!("CARGO_BIN_EXE_bocage-editor-under-test");
const FORD: &str = "assets/levels/the-ford.rgs";

/// The editor, on a copy of the assets.
struct TestEditor {
    process: Option<Running>,
    screen: Screen,
}

impl TestEditor {
    fn new() -> Self {
        let mut editor = Self::not_started();
        editor.restart(&[], "no level");
        editor
    }

    fn not_started() -> Self {
        let screen = Screen::new(1440, 810);
        let assets = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets");
        assert!(Command::new("cp").arg("-r").arg(assets).arg(screen.home()).status().unwrap().success());
        Self { process: None, screen }
    }

    /// On the pasture that New Mission makes, in [`FORD`].
    fn with_new_mission() -> Self {
        let editor = Self::new();
        editor.click([335, 651], "New Mission");
        editor.screen.xdotool(&["type", "The ford"]);
        editor.press("Return", "the-ford.rgs (props 0, units 7, problems 0)");
        editor
    }

    /// An editor that is still running is killed, as by a crash.
    #[track_caller]
    fn restart(&mut self, arguments: &[&str], title: &str) {
        self.process = None;
        wait_for("the window to go", || self.screen.title().is_none_or(|it| !it.contains("Bocage")).then_some(()));
        let mut command = self.screen.command(EDITOR);
        self.process = Some(Running::start(command.args(arguments).env("BOCAGE_ROOT", self.screen.home())));
        self.screen.wait_for_title(title);
    }

    fn read(&self, file: impl AsRef<Path>) -> String {
        fs::read_to_string(self.screen.home().join(file)).unwrap_or_default()
    }

    /// The copies that are kept of a file's unsaved changes.
    fn copies_of(&self, file: &str) -> Vec<PathBuf> {
        let runs = bocage_content::entries_of(&self.screen.home().join(".recovery"));
        runs.iter().map(|run| run.join(format!("{file}.copy"))).filter(|copy| copy.exists()).collect()
    }

    /// The tiles of the units in [`FORD`], as it is saved.
    fn saved_units(&self) -> Vec<Tile> {
        let layout = Levels::open().unwrap().load(&self.screen.home().join(FORD)).unwrap();
        layout.spawns.iter().map(|spawn| spawn.at).collect()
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

    fn is_lit(&self, [x, y]: [u32; 2]) -> bool {
        // It is blue, which the mouse makes paler.
        let pixel = self.screen.pixels([x, y, 1, 1]);
        pixel[2].saturating_sub(pixel[0]) > 50
    }

    #[track_caller]
    fn wait_until_lit(&self, pixel: [u32; 2]) {
        wait_for("a line to be lit", || self.is_lit(pixel).then_some(()));
    }

    /// For the first key after a level opens. Fyrox hears none in the frame that closes its "Please wait" box.
    #[track_caller]
    fn press_until_lit(&self, key: &str, pixel: [u32; 2]) {
        wait_for(key, || {
            self.screen.key(key);
            self.is_lit(pixel).then_some(())
        });
    }
}

#[test]
fn a_mission_made_with_the_mouse_is_checked_and_played() {
    let [cover, enemy, rocketeer] = [[144, 167], [136, 219], [166, 478]];
    let [tile_7_11, tile_11_3] = [[620, 403], [708, 262]];
    let editor = TestEditor::with_new_mission();
    fs::write(editor.screen.home().join("walk.toml"), WALKER).unwrap();
    // The squad only walks, and the enemy only fires rockets.
    fs::write(editor.screen.home().join("fire.toml"), "version = 1\n[[option]]\nname = 'fire'\nactions = ['rocket']")
        .unwrap();
    let enemy_actions = || editor.actions("the-ford --allies walk.toml --axis fire.toml");
    assert!(enemy_actions()["rocket"].is_null());

    editor.click(cover, "barrels");
    editor.click(tile_7_11, "props 1");
    editor.click(enemy, "flamer");
    editor.click(tile_7_11, "units 8, problems 1");
    editor.press("ctrl+s", "rgs (props 1, units 8, problems 1)");
    assert!(editor.bocage("check the-ford").contains("unit `flamer` at 7,11: that tile is blocked"));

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
    let [edit_tab, new, settings, damage, save] = [[1000, 457], [130, 508], [440, 484], [440, 577], [24, 457]];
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

#[test]
fn the_squad_is_boxed_moved_copied_and_deleted_with_fyroxs_own_tools() {
    let [select_tool, move_tool, in_box, ground_handle] = [[297, 56], [328, 56], [645, 510], [487, 503]];
    let editor = TestEditor::with_new_mission();
    let before = editor.saved_units();
    editor.press_until_lit("1", select_tool);
    editor.screen.xdotool(&["mousemove", "440", "440", "mousedown", "1", "mousemove", "650", "515"]);
    // Fyrox goes by the box as it is drawn, which makes the grass paler.
    wait_for("the box", || (95..200).contains(&editor.screen.pixels([in_box[0], in_box[1], 1, 1])[2]).then_some(()));
    editor.screen.xdotool(&["mouseup", "1"]);
    editor.screen.wait_for_title(", 6 selected");

    editor.screen.key("2");
    editor.wait_until_lit(move_tool);
    editor.screen.point(ground_handle);
    editor.screen.xdotool(&["mousedown", "1"]);
    editor.screen.point([600, 400]);
    // The drag holds the nodes that this would remove.
    editor.screen.xdotool(&["click", "3", "key", "Delete"]);
    editor.screen.xdotool(&["mouseup", "1"]);
    editor.screen.wait_for_title("rgs* (props 0, units 7, problems 0)");
    editor.press("ctrl+s", "rgs (props 0, units 7, problems 0)");
    let moved = editor.saved_units();
    let (columns, rows) = (moved[0].x() - before[0].x(), moved[0].y() - before[0].y());
    assert!(rows < 0 && moved[6] == before[6], "{moved:?}");
    assert_eq!(moved[..6], Vec::from_iter(before[..6].iter().map(|tile| tile.offset(columns, rows))));

    let saved = editor.read(FORD);
    editor.screen.key("ctrl+c");
    editor.press("ctrl+v", "units 13");
    editor.screen.xdotool(&["key", "--delay", "0", "Delete", "Delete"]);
    editor.screen.wait_for_title("units 7");
    editor.press("ctrl+s", "rgs (props 0, units 7, problems 0)");
    assert_eq!(editor.saved_units(), moved);
    let nodes = |text: &str| text.matches("InstanceId<").count();
    assert!(nodes(&editor.read(FORD)) == nodes(&saved) && !saved.contains("Camera") && !saved.contains("allies.glb"));
}

#[test]
fn unsaved_work_is_restored_or_discarded_after_a_crash_and_the_last_level_opens() {
    let [cover, tile_7_11, discard] = [[144, 167], [620, 403], [597, 408]];
    let mut editor = TestEditor::with_new_mission();
    let as_made = editor.read(FORD);
    editor.click(cover, "barrels");
    editor.click(tile_7_11, "props 1");
    wait_for("the copy", || editor.copies_of(FORD).pop());
    assert!(!editor.bocage("check no-such-level").contains("copy"));

    editor.restart(&[], "no level");
    editor.press("Return", "the-ford.rgs* (props 1, units 7, problems 0)");
    assert!(editor.read(FORD) == as_made);

    editor.restart(&[], "no level");
    // It is grey, and the empty scene round it is white.
    let red_at = |x| editor.screen.pixels([x, 480, 1, 1])[0];
    wait_for("the offer", || (red_at(960) > 200 && red_at(900) < 100).then_some(()));
    editor.click(discard, "the-ford.rgs (props 0, units 7, problems 0)");
    assert!(editor.copies_of(FORD).is_empty());

    editor.click(cover, "barrels");
    editor.click(tile_7_11, "props 1");
    wait_for("the copy", || editor.copies_of(FORD).pop());
    editor.press("ctrl+s", "rgs (props 1");
    wait_for("the copy to go", || editor.copies_of(FORD).is_empty().then_some(()));
    editor.restart(&[], "the-ford.rgs (props 1, units 7, problems 0)");
}

#[test]
fn an_unsaved_brain_outlives_a_crash_and_goes_into_the_mod_as_edited() {
    let [edit_tab, alert, name, description, save_as_mod] =
        [[1000, 457], [120, 532], [800, 507], [800, 531], [565, 356]];
    let (mut editor, brain, mut layout) = (TestEditor::not_started(), "assets/brains/alert.toml", Layout::new(8, 8));
    let mut sentry = Spawn::new(Side::Axis, "infantry", Tile::new(6, 6));
    sentry.brain = Some("alert".into());
    layout.spawns.extend([Spawn::new(Side::Allies, "infantry", Tile::new(1, 1)), sentry]);
    layout.objectives.push(Objective::new("clear", Side::Allies));
    Levels::open().unwrap().save(&layout, &editor.screen.home().join(FORD)).unwrap();
    fs::write(editor.screen.home().join(brain), WALKER).unwrap();
    editor.restart(&[FORD], "units 2, problems 0");

    editor.press_until_lit("ctrl+b", edit_tab);
    editor.screen.click(alert);
    editor.wait_until_lit(alert);
    editor.screen.click(description);
    editor.screen.xdotool(&["type", "Sleepless"]);
    editor.screen.click(name);
    wait_for("the copy", || editor.copies_of(brain).pop());

    editor.restart(&[], "no level");
    editor.press("Return", "units 2, problems 0");
    editor.wait_until_lit(alert);
    assert_eq!(editor.read(brain), WALKER);
    editor.screen.click(save_as_mod);
    let exported = Path::new(".local/share/bocage/mods/the-ford");
    wait_for("the mod", || (!editor.read(exported.join("levels/the-ford.rgs")).is_empty()).then_some(()));
    assert!(editor.read(exported.join("brains/alert.toml")).contains("Sleepless"));
}

#[test]
fn after_typing_in_the_inspector_keys_over_the_scene_go_to_the_scene() {
    let [sentry, calm] = [[800, 247], [1238, 323]];
    let editor = TestEditor::with_new_mission();
    editor.click(sentry, "1 selected");
    editor.wait_until_lit(calm);
    // With no pause, so that the last key is in the queue before the mouse's move is read.
    let steps = "mousemove 1314 252 click 1 key O t t o mousemove 700 400 key x";
    editor.screen.xdotool(&Vec::from_iter(steps.split(' ')));
    editor.screen.wait_for_title("rgs* (props 0, units 7, problems 0): Erase");
    editor.press("Escape", ": Select");
    editor.press("ctrl+s", "rgs (props");
    assert!(editor.read(FORD).contains("\"Otto\""));
}
