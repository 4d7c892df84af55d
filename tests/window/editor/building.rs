use super::{FORD, TestEditor};
use bocage_level::Levels;
use bocage_rules::{Response, Side, Spot, Tile};
use bocage_tests::wait_for;

const INSPECTOR: [u32; 4] = [1078, 100, 360, 500];
const SAVES: &str = ".local/share/bocage/saves";
const SCENE: [u32; 2] = [700, 570];

impl TestEditor {
    /// Does something, and waits until the inspector has changed and is still.
    fn change_inspector(&self, act: impl FnOnce()) {
        let before = self.screen.pixels(INSPECTOR);
        act();
        let mut last = before.clone();
        wait_for("the inspector", || {
            std::thread::sleep(std::time::Duration::from_millis(700));
            let now = self.screen.pixels(INSPECTOR);
            (std::mem::replace(&mut last, now) == last && last != before).then_some(())
        });
    }

    /// Picks an entry, counted from 0, of the drop-down at a height.
    fn choose(&self, y: u32, entry: u32) {
        self.change_inspector(|| self.screen.click([1300, y]));
        self.change_inspector(|| self.screen.click([1300, y + 23 + 22 * entry]));
    }

    fn type_at(&self, y: u32, text: &str) {
        self.change_inspector(|| {
            self.screen.click([1300, y]);
            self.screen.xdotool(&["type", text]);
            self.screen.point(SCENE);
        });
    }

    /// From the list, whose drop-down is at a height.
    fn add_trigger(&self, y: u32, kind: &str, marker: [u32; 2]) {
        let entry = bocage_rules::Trigger::kinds().iter().position(|own| *own == kind).unwrap();
        self.change_inspector(|| self.screen.click([485, 652]));
        self.choose(y, entry as u32 + 1);
        self.screen.wait_for_title(&format!("on {kind}"));
        self.change_inspector(|| self.click(marker, "Select, 1 selected"));
    }
}

#[test]
fn a_house_a_patrol_and_a_chain_of_triggers_are_built_by_hand_and_played_as_drawn() {
    let [build, storey, patrol, play, sentry] = [[246, 167], [166, 290], [132, 89], [312, 678], [800, 247]];
    let response = |kind| Response::kinds().iter().position(|own| *own == kind).unwrap() as u32;
    let editor = TestEditor::with_new_mission();
    let settings = editor.screen.home().join(".config/bocage");
    std::fs::create_dir_all(&settings).unwrap();
    std::fs::write(settings.join("settings.toml"), "version = 1\nanimation_speed = 0\nrender_scale = 35").unwrap();
    editor.click(build, "stone room");
    editor.screen.drag([560, 258], [640, 290]);
    editor.screen.wait_for_title("props 16");
    editor.click(storey, "storey");
    editor.click([600, 275], "props 33");

    editor.press("Escape", "Select");
    editor.change_inspector(|| editor.click(sentry, "1 selected"));
    editor.type_at(352, "yard");
    editor.click(patrol, "Patrol");
    editor.screen.click([835, 290]);

    editor.add_trigger(211, "round", [760, 420]);
    editor.choose(262, response("alert"));
    editor.choose(286, 1);
    editor.add_trigger(256, "alerted", [820, 420]);
    editor.choose(190, 1);
    editor.choose(238, response("win"));
    editor.press("ctrl+s", "rgs (props 33, units 7, problems 0)");

    let layout = Levels::open().unwrap().load(&editor.screen.home().join(FORD)).unwrap();
    let roofed = Spot::Tiles(Tile::new(3, 3).on_floor(1), Tile::new(7, 5).on_floor(1));
    assert!(layout.roofs.len() == 15 && layout.roofs.iter().all(|tile| roofed.contains(*tile)), "{:?}", layout.roofs);
    assert_eq!((layout.stairs.len(), &layout.spawns[6].patrol[..]), (1, &[Tile::new(16, 2), Tile::new(17, 5)][..]));
    assert_eq!(layout.triggers[0].responses, [Response::Alert("yard".into())]);
    assert_eq!(
        (&*layout.triggers[1].responses[0].clause().kind, layout.triggers[1].responses[0].clause().side),
        ("win", Side::Allies)
    );

    editor.click(play, "round 1, your turn");
    wait_for("the triggers to end the battle", || {
        editor.screen.xdotool(&["key", "--delay", "400", "BackSpace", "Return"]);
        editor.screen.title().filter(|title| !title.contains("round 1") && !title.contains("End turn"))
    });
    let log = wait_for("the autosave", || {
        let saves = std::fs::read_dir(editor.screen.home().join(SAVES)).ok()?.flatten();
        let mut logs = saves.map(|save| editor.bocage(&format!("replay {SAVES}/{}", save.file_name().display())));
        logs.find(|log| log.contains("outcome: allies"))
    });
    let order = ["move 17,5", "round 2", "trigger 1 fires", "trigger 2 fires"].map(|words| log.find(words));
    assert!(order[0].is_some() && order.is_sorted(), "{log}");
    editor.screen.key("alt+F4");
}
