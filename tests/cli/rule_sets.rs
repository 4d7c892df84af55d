//! `--rules`, and what a level says of its rule set.

use crate::{
    levels::{LEVELS, duel},
    sandbox::{DUEL, Sandbox, in_repository},
};
use bocage_rules::{
    Battle, Cover, Difficulty, Layout, Objective, Prop, Response, Rulebook, Side, Skirmish, Spot, Tile, Trigger,
};

/// A duel with each thing that only the full rules have.
fn full_level() -> Layout {
    let (mut layout, tile) = (duel(), Tile::new);
    let mission = &mut layout.mission;
    (mission.id, mission.rules) = ("full".into(), Some("full".into()));
    (mission.surrendering_sides, mission.exit) = (vec![Side::Allies], Some(Spot::Tiles(tile(0, 4), tile(1, 5))));
    layout.spawns[0].perks = vec!["veteran".into(), "quick-trigger".into()];
    layout.spawns[1].class = "gunner".into();
    let mut cart = Prop::new(Spot::tile(tile(3, 3)), Cover::Half);
    cart.destructible = true;
    let (mut protect, mut losses) = (Objective::new("protect", Side::Allies), Trigger::new("losses", Side::Axis));
    protect.prop = Some(layout.add_prop(cart));
    protect.parameters.set("through_round", 5);
    losses.parameters.set("left", 0);
    losses.responses.push(Response::Message("All quiet.".into()));
    layout.objectives.push(protect);
    layout.triggers.push(losses);
    layout
}

fn action_ids(arguments: &str) -> Vec<String> {
    let listed = Sandbox::new().bocage(arguments).json();
    listed.as_array().unwrap().iter().map(|action| action["id"].as_str().unwrap().into()).collect()
}

#[test]
fn a_level_keeps_its_set_exit_surrender_perks_and_parameters() {
    let (sandbox, wanted) = (Sandbox::new(), full_level());
    LEVELS.save(&wanted, &sandbox.path("full.rgs")).unwrap();
    let read = LEVELS.load(&sandbox.path("full.rgs")).unwrap();
    assert_eq!((&read.mission, &read.spawns), (&wanted.mission, &wanted.spawns));
    assert_eq!((&read.objectives, &read.triggers), (&wanted.objectives, &wanted.triggers));
    assert_eq!(sandbox.bocage("check full.rgs").output(), "full.rgs: a sound level\n");
}

#[test]
fn a_level_of_version_1_and_the_arena_are_played_under_basic() {
    for level in [in_repository("tests/fixtures/level-1.rgs"), "arena".into()] {
        let battle = Battle::new(Rulebook::standard().unwrap(), LEVELS.load(&level).unwrap(), Difficulty::Normal, 0);
        assert_eq!(battle.unwrap().rules().set(), "basic");
    }
}

#[test]
fn a_level_that_needs_its_own_set_says_so_under_another() {
    let sandbox = Sandbox::new();
    LEVELS.save(&full_level(), &sandbox.path("full.rgs")).unwrap();
    for command in ["check full.rgs", "sim full.rgs --games 1", "play full.rgs"] {
        let finished = sandbox.bocage(&format!("{command} --rules basic"));
        let first = "bocage: full.rgs: this level was made for the rule set `full`, and under `basic`: 3 problems\n";
        assert!(finished.code == Some(2) && finished.stderr.starts_with(first), "{finished:?}");
        assert!(finished.stderr.contains("unknown class `gunner`"), "{finished:?}");
    }
}

#[test]
fn check_names_a_bad_set_perk_parameter_or_exit() {
    let faults: [(fn(&mut Layout), _); 4] = [
        (|it| it.mission.rules = Some("fulll".into()), "unknown rule set `fulll`; the nearest is `full`"),
        (|it| it.spawns[0].perks = vec!["vetran".into()], "the nearest is `veteran`"),
        (|it| it.objectives[1].parameters.set("through_round", "soon"), "takes a whole number, not `soon`"),
        (|it| it.mission.exit = Some(Spot::tile(Tile::new(8, 0))), "exit"),
    ];
    for (spoil, words) in faults {
        let (sandbox, mut layout) = (Sandbox::new(), full_level());
        spoil(&mut layout);
        LEVELS.save(&layout, &sandbox.path("bad.rgs")).unwrap();
        sandbox.bocage("check bad.rgs").assert_refused(words);
    }
}

#[test]
fn the_three_missions_have_their_first_garrisons_under_basic() {
    let basic = Rulebook::standard().unwrap();
    for (id, enemies) in [("glider", 7), ("village", 11), ("bridge", 7)] {
        let layout = LEVELS.load_under(id.as_ref(), Some("basic")).unwrap();
        assert_eq!((&*layout.mission.id, layout.mission.rules.as_deref()), (id, Some("basic")));
        assert_eq!(layout.spawns.iter().filter(|spawn| spawn.side == Side::Axis).count(), enemies, "{id}");
        assert!(layout.spawns.iter().all(|spawn| basic.class(&spawn.class).is_ok()), "{id}");
        assert!(LEVELS.scene_of(&layout).is_some(), "an old save of {id} is shown in its own scene");
    }
    let summary = Sandbox::new().bocage("sim village --rules basic --games 1 --json").json();
    assert!(summary["actions"]["shoot"].as_u64() > Some(0), "{summary}");
}

#[test]
fn a_skirmish_is_under_full_unless_told_otherwise_and_keeps_its_terrain() {
    let load = |set| LEVELS.load_under("skirmish:7".as_ref(), set).unwrap();
    let (full, basic) = (load(None), load(Some("basic")));
    assert_eq!(full.mission.rules.as_deref(), Some("full"));
    assert!(full.mission.exit.is_some() && full.spawns.iter().any(|spawn| &*spawn.class == "gunner"));
    assert_eq!(basic.spawns, Skirmish::new(7).layout().spawns);
    assert!(full.props().eq(basic.props()));
}

#[test]
fn the_option_overrides_a_scenarios_own_set() {
    let sandbox = Sandbox::new();
    sandbox.duel("plain.toml", &[]);
    sandbox.write("full.toml", format!("rules = 'full'\n{DUEL}"));
    let cases = [
        ("plain.toml", "basic"),
        ("plain.toml --rules Full", "full"),
        ("full.toml", "full"),
        ("full.toml --rules basic", "basic"),
    ];
    for (arguments, set) in cases {
        assert_eq!(sandbox.bocage(&format!("run {arguments} --json")).json()["rules"], set, "{arguments}");
    }
}

#[test]
fn an_unknown_set_is_refused_and_a_save_keeps_its_own() {
    let sandbox = Sandbox::new();
    sandbox.duel("duel.toml", &[]);
    sandbox.bocage("run duel.toml --save duel.sav").output();
    sandbox.bocage("play duel.sav --rules full").assert_refused("a save keeps its own rules");
    let refusals = [
        ("run duel.toml --load duel.sav --rules full", "cannot be used with"),
        ("sim arena --games 1 --rules ful", "the nearest is `full`"),
    ];
    for (command, words) in refusals {
        let finished = sandbox.bocage(command);
        assert!(finished.code == Some(2) && finished.stderr.contains(words), "{finished:?}");
    }
}

#[test]
fn actions_lists_those_of_basic_unless_asked_for_another_set() {
    let (usual, full) = (action_ids("actions --json"), action_ids("actions --rules full --json"));
    assert_eq!(usual, action_ids("actions --rules basic --json"));
    assert!(usual.iter().all(|id| full.contains(id)));
    assert!(full.contains(&"withdraw".into()) && !usual.contains(&"withdraw".into()));
}
