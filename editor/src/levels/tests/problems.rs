//! Each kind of problem: what is said, which node a click selects, and that the game says the same.

use super::*;
use bocage_level::{
    Levels,
    scripts::{MissionScript, ResponseKind, SpawnScript, TriggerScript},
};
use fyrox::graph::SceneGraph;
use std::fs;

static LEVELS: LazyLock<Levels> = LazyLock::new(|| Levels::open().unwrap());

impl TestTab {
    fn sentry(&self) -> Handle<Node> {
        self.level().level.nodes.spawns[6]
    }

    fn mission(&self) -> Handle<Node> {
        self.level().level.nodes.mission
    }

    fn prop(&self) -> Handle<Node> {
        self.level().level.nodes.props[0]
    }

    /// Hedges a tile in.
    fn enclose(&mut self, [x, y]: [f32; 2]) {
        for [dx, dy] in [[0.4, 0.0], [-0.4, 0.0], [0.0, 0.4], [0.0, -0.4]] {
            self.click(&prefab("hedge"), [x + dx, y + dy]);
        }
    }

    #[track_caller]
    fn assert_problem(&self, node: Handle<Node>, words: &str, file: &Path) {
        let [problem] = &self.reading.problems[..] else { panic!("{:?}", self.faults()) };
        assert!(problem.text.contains(words), "{}", problem.text);
        assert_eq!(problem.node, node);
        assert_eq!(LEVELS.load(file).unwrap_err().to_string(), format!("{}: {}", file.display(), problem.text));
    }
}

/// Does something to a new mission, which gives the node that must then be blamed.
#[track_caller]
fn assert_problem(words: &str, spoil: impl FnOnce(&mut TestTab) -> Handle<Node>) {
    let (mut tab, folder) = (TestTab::new(), tempfile::tempdir().unwrap());
    let (node, file) = (spoil(&mut tab), folder.path().join("level.rgs"));
    tab.read();
    tab.save(&file);
    tab.assert_problem(node, words, &file);
}

/// Opens a new mission with a crate, after a change to the text of its file.
fn with_damaged_file(damage: impl FnOnce(String) -> String, check: impl FnOnce(TestTab, &Path)) {
    let (mut tab, folder) = (TestTab::new(), tempfile::tempdir().unwrap());
    let file = folder.path().join("level.rgs");
    tab.click(&prefab("crate"), [3.0, 4.0]);
    tab.save(&file);
    fs::write(&file, damage(fs::read_to_string(&file).unwrap())).unwrap();
    check(TestTab::open(&file), &file);
}

#[test]
fn no_squad() {
    assert_problem("there is no squad", |tab| {
        tab.drag(&Tool::Erase, [0.0, 14.0], [19.0, 14.0]);
        tab.mission()
    });
}

#[test]
fn no_objective() {
    assert_problem("the Allies have no objective", |tab| {
        tab.click(&Tool::Erase, [0.0, -1.0]);
        tab.mission()
    });
}

#[test]
fn a_spawn_in_a_wall() {
    assert_problem("at 16,2: that tile is blocked", |tab| {
        tab.click(&prefab("wall-block"), [16.0, 2.0]);
        tab.sentry()
    });
}

#[test]
fn a_spawn_on_another() {
    assert_problem("at 2,14: another unit stands on that tile", |tab| {
        tab.drag(&Tool::Select, [16.0, 2.0], [2.0, 14.0]);
        tab.sentry()
    });
}

#[test]
fn an_enemy_out_of_reach() {
    assert_problem("at 16,2: the squad cannot reach it", |tab| {
        tab.enclose([16.0, 2.0]);
        tab.sentry()
    });
}

#[test]
fn an_objective_out_of_reach() {
    assert_problem("cannot reach their `reach` objective", |tab| {
        tab.enclose([5.0, 5.0]);
        tab.click(&Tool::Objective("reach".into()), [5.0, 5.0]);
        tab.selected[0]
    });
}

#[test]
fn a_prop_off_the_grid() {
    assert_problem("`crate` at 3,4 is off the grid", |tab| {
        tab.click(&prefab("crate"), [3.0, 4.0]);
        let node = tab.prop();
        tab.scene.graph[node].local_transform_mut().offset(space::Vec3::x() * 0.5);
        node
    });
}

#[test]
fn a_prop_outside_the_field() {
    assert_problem("the prop at 20,4 is outside the field", |tab| {
        tab.click(&prefab("truck"), [3.0, 4.0]);
        tab.drag(&Tool::Select, [3.0, 4.0], [18.0, 4.0]);
        tab.prop()
    });
}

#[test]
fn an_unknown_class() {
    assert_problem("unknown class `medick`; the nearest is `medic`", |tab| {
        tab.inspect(tab.sentry(), |spawn: &mut SpawnScript| *spawn.class = "medick".into());
        tab.sentry()
    });
}

#[test]
fn an_unknown_brain_and_a_path_in_place_of_one() {
    for (brain, words) in [("clasic", "the nearest is `classic`"), ("../assets/brains/hard.toml", "unknown brain")] {
        assert_problem(words, |tab| {
            tab.inspect(tab.sentry(), |spawn: &mut SpawnScript| *spawn.brain = brain.into());
            tab.sentry()
        });
    }
}

#[test]
fn stairs_to_nowhere() {
    assert_problem("no floor", |tab| {
        tab.click(&prefab("stairs"), [5.0, 5.0]);
        tab.prop()
    });
}

#[test]
fn a_trigger_that_names_what_is_not_there() {
    let responses = [
        (ResponseKind::AlertGroup { group: "barn".into() }, "unknown group `barn`"),
        (ResponseKind::RevealObjective { order: 4 }, "objective"),
    ];
    for (response, words) in responses {
        assert_problem(words, |tab| {
            tab.click(&Tool::Trigger("round".into()), [1.0, 1.0]);
            tab.inspect(tab.selected[0], |trigger: &mut TriggerScript| trigger.responses.push(response));
            tab.selected[0]
        });
    }
}

#[test]
fn a_field_past_the_limit() {
    assert_problem("the field is 4000000 by 16 tiles", |tab| {
        tab.inspect(tab.mission(), |mission: &mut MissionScript| mission.size.x = 4_000_000);
        tab.mission()
    });
}

#[test]
fn a_level_of_a_newer_format() {
    assert_problem("of format version 99", |tab| {
        tab.inspect(tab.mission(), |mission: &mut MissionScript| mission.version = 99);
        Handle::NONE
    });
}

#[test]
fn a_missing_model() {
    let crate_id = ASSETS.registered().into_iter().find(|(_, path)| path.ends_with("prefabs/crate.rgs")).unwrap().0;
    with_damaged_file(
        |text| text.replace(&crate_id.to_string(), "11111111-2222-4333-8444-555555555555"),
        |tab, file| {
            tab.assert_problem(
                tab.reading.problems[0].node,
                "`crate` at 3,4 is made from a model that is missing",
                file,
            );
        },
    );
}

#[test]
fn a_lost_script() {
    with_damaged_file(
        |text| text.replace("5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c02", "11111111-2222-4333-8444-555555555555"),
        |tab, file| {
            let (node, _) = tab.scene.graph.pair_iter().find(|(_, node)| node.name() == "crate").unwrap();
            tab.assert_problem(node, "`crate` has lost a script", file);
        },
    );
}

impl TestTab {
    /// As Fyrox's own paste does it.
    fn duplicate(&mut self, node: Handle<Node>) -> Handle<Node> {
        let (copy, parent) =
            (self.scene.graph.copy_node_inplace(node, &mut |_, _| true).0, self.scene.graph[node].parent());
        self.scene.graph.link_nodes(copy, parent);
        self.read();
        copy
    }
}

#[test]
fn an_objective_that_is_pasted_with_its_order_is_one_problem() {
    assert_problem("has the order 2, as another has", |tab| {
        tab.click(&Tool::Objective("reach".into()), [5.0, 5.0]);
        let objective = tab.selected[0];
        tab.inspect(objective, |script: &mut bocage_level::scripts::ObjectiveScript| *script.hidden = true);
        tab.click(&Tool::Trigger("round".into()), [1.0, 1.0]);
        let reveal = ResponseKind::RevealObjective { order: 2 };
        tab.inspect(tab.selected[0], |trigger: &mut TriggerScript| trigger.responses.push(reveal));
        tab.duplicate(objective)
    });
}

#[test]
fn a_prop_on_itself_and_a_floor_over_stairs_are_warned_of() {
    let mut tab = TestTab::new();
    tab.click(&prefab("crate"), [1.0, 1.0]);
    tab.click(&prefab("stairs"), [5.0, 5.0]);
    tab.floor = 1;
    tab.drag(&prefab("floor"), [5.0, 4.0], [5.0, 5.0]);
    let (floor, copy) = (tab.level().level.nodes.floors[1], tab.duplicate(tab.prop()));
    let wanted = [
        Problem::new(copy, "the prop at 1,1 lies on another, in the very same place".to_owned()),
        Problem::new(floor, "the floor at 5,5,1 covers the stairs below it".to_owned()),
    ];
    assert_eq!(tab.reading.warnings, wanted);
}
