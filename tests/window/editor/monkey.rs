//! Random input to the palette, the scene, the inspector and Fyrox's own tools.

use super::{FORD, TestEditor};
use bocage_level::{Level, Stored};
use bocage_rules::Layout;
use bocage_tests::wait_for;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const KEYS: &str = "1 2 2 3 4 r r m x i b n Escape Escape Delete Page_Up Page_Down Page_Down ctrl+c ctrl+x ctrl+v ctrl+v \
    ctrl+z ctrl+y";
const BURST: usize = 10;
/// Fewer than the history holds.
const ROUND: usize = 400;

fn random_input(dice: &mut Pcg32) -> String {
    let mut place = |[left, top, right, bottom]: [u32; 4]| {
        format!("mousemove {} {}", dice.random_range(left..right), dice.random_range(top..bottom))
    };
    let [from, to] = [0, 1].map(|_| place([420, 190, 940, 520]));
    // The inspector's right part has the button that opens a script's source in another program.
    let parts = [[0, 80, 270, 230], [0, 260, 260, 440], [1200, 130, 1370, 420], [295, 695, 740, 735]].map(place);
    match dice.random_range(0..20) {
        0..4 => format!("{from} click 1"),
        4..8 => format!("{from} mousedown 1 {to} sleep 0.05 mouseup 1"),
        8 => format!("keydown shift {from} mousedown 1 {to} mouseup 1 keyup shift"),
        9..15 => format!("{} click 1", [0, 0, 0, 1, 1, 2, 2, 3].map(|part| &parts[part]).choose(dice).unwrap()),
        _ => format!("{from} key {}", Vec::from_iter(KEYS.split_whitespace()).choose(dice).unwrap()),
    }
}

impl TestEditor {
    /// Waits until all input has been read, and whatever it opened is closed.
    fn settle(&mut self) {
        for (button, tool) in [([79, 89], ": Erase"), ([27, 89], ": Select")] {
            wait_for(tool, || {
                assert_eq!(self.process.as_mut().unwrap().status(), None, "the editor has ended");
                if self.screen.title().is_some_and(|title| !title.contains("editor")) {
                    self.screen.key("alt+F4");
                }
                self.screen.xdotool(&["mousemove", "700", "570", "key", "Escape"]);
                self.screen.click(button);
                std::thread::sleep(std::time::Duration::from_millis(500));
                self.screen.title().filter(|title| title.contains(tool))
            });
        }
        self.screen.point([700, 570]);
    }

    /// The level as its file has it, which must have lost nothing and gained none of the editor's own nodes.
    fn saved(&mut self) -> Layout {
        self.settle();
        self.press("ctrl+s", "rgs (props");
        let (_, assets) = bocage_level::start_engine(Default::default()).unwrap();
        let mut stored = Stored::open(&self.screen.home().join(FORD)).unwrap();
        let scene = stored.scene(&assets).unwrap();
        assert_eq!(stored.losses(&scene.graph), []);
        assert!(!self.read(FORD).contains("Camera") && !self.read(FORD).contains("allies.glb"));
        Level::read(&assets, &scene.graph, scene.graph.get_root()).unwrap().layout
    }
}

fn batter(inputs: usize) {
    let (mut editor, mut dice) = (TestEditor::with_new_mission(), Pcg32::seed_from_u64(1));
    let at_first = editor.saved();
    for round in 0..inputs / ROUND {
        for _ in 0..ROUND / BURST {
            let burst = Vec::from_iter((0..BURST).map(|_| random_input(&mut dice)));
            editor.screen.xdotool(&Vec::from_iter(burst.join(" sleep 0.06 ").split(' ')));
        }
        assert!(editor.saved() != at_first, "the input of round {round} changed nothing");
        editor.screen.xdotool(&["key", "--delay", "5", "--repeat", &ROUND.to_string(), "ctrl+z"]);
        assert!(editor.saved() == at_first, "undoing round {round} did not restore the level");
    }
}

#[test]
fn random_input_neither_crashes_the_editor_nor_spoils_the_level_and_can_all_be_undone() {
    batter(ROUND);
}

#[test]
#[ignore = "it takes minutes"]
fn two_thousand_inputs() {
    batter(2000);
}
