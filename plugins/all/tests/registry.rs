//! The shipped actions, together.

use bocage_actions as _;
use bocage_kit::{
    prelude::*,
    rules::{Battle, Difficulty, Layout, NoBrains, Rulebook, Scenario, Spawn},
    testing::{Conformance, run_scenarios},
};
use std::collections::BTreeMap;

#[test]
fn scenarios_play_as_expected() {
    run_scenarios(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenarios"));
}

#[test]
fn the_whole_registry_conforms() {
    let violations = Conformance::new(Rulebook::standard().unwrap()).violations();
    assert!(violations.is_empty(), "{violations:#?}");
}

/// One soldier of a class, with a hurt friend, a downed friend and an enemy around them.
fn surrounded(class: &str) -> Battle {
    let mut layout = Layout::new(8, 3);
    let others = [(Side::Allies, 0, 50), (Side::Allies, 1, 0), (Side::Axis, 2, 100)].map(|(side, y, health)| {
        let mut spawn = Spawn::new(side, "infantry", Tile::new(1, y));
        spawn.health = Some(health);
        spawn
    });
    layout.spawns = [Spawn::new(Side::Allies, class, Tile::new(0, 1))].into_iter().chain(others).collect();
    Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Hard, 0).unwrap()
}

fn soldier(battle: &Battle) -> (&View, &Unit) {
    (battle.view(Side::Allies), battle.units().next().unwrap())
}

#[test]
fn each_class_has_its_own_actions() {
    let classes = [
        ("infantry", "shoot overwatch grenade"),
        ("rocketeer", "rocket"),
        ("medic", "shoot overwatch heal revive smoke"),
        ("officer", "shoot overwatch grenade rally smoke"),
        ("scout", "shoot overwatch precision-shot"),
        ("support", "shoot overwatch suppress grenade"),
    ];
    for (class, own) in classes {
        let battle = surrounded(class);
        let (view, unit) = soldier(&battle);
        let has = |id| view.actions(unit).any(|action| action.id() == id);
        assert!(["move", "melee", "interact", "reload"].into_iter().all(has), "{class}");
        for id in classes.iter().flat_map(|(_, ids)| ids.split(' ')) {
            assert_eq!(has(id), own.split(' ').any(|own| own == id), "{class} and {id}");
        }
    }
}

#[test]
fn each_special_action_has_a_clip_of_its_own() {
    let mut clips = BTreeMap::new();
    for class in Rulebook::standard().unwrap().class_ids() {
        let battle = surrounded(class);
        let (view, unit) = soldier(&battle);
        for action in view.actions(unit) {
            let plans = view.plans(unit, action);
            let clip = plans.iter().flat_map(|(_, plan)| plan.cues()).find_map(|cue| match cue {
                Cue::Clip { name, .. } => Some(name.to_string()),
                _ => None,
            });
            clips.insert(action.id().to_owned(), clip);
        }
    }
    let special = "shoot suppress precision-shot grenade rocket melee heal revive rally overwatch smoke".split(' ');
    let mut names: Vec<_> =
        special.map(|id| clips[id].as_ref().unwrap_or_else(|| panic!("{id} has no clip"))).collect();
    names.sort();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{clips:?}");
}

#[test]
fn a_rocket_has_the_blast_of_a_grenade() {
    let [grenade, rocket] = [("infantry", "grenade"), ("rocketeer", "rocket")].map(|(class, id)| {
        let battle = surrounded(class);
        let (view, unit) = soldier(&battle);
        let plan = view.plan(unit, view.rules().action(id).unwrap(), Target::Tile(Tile::new(5, 1))).unwrap();
        plan.certain_effects().iter().filter(|effect| effect.area().is_some()).cloned().collect::<Vec<_>>()
    });
    let area = Area::square(Tile::new(5, 1), 1);
    assert_eq!(grenade, [Effect::damage(area, 30), Effect::damage_terrain(area)]);
    assert_eq!(rocket, grenade);
}

#[test]
fn a_reaction_shot_carries_its_penalty() {
    let text = include_str!("scenarios/overwatch-fires-once.toml");
    let scenario = Scenario::parse(text, Rulebook::standard().unwrap()).unwrap();
    let run = scenario.run(&NoBrains).unwrap();
    let chances = run.game().history().flat_map(|(_, report)| report.events()).filter_map(|event| match event {
        Event::Shot { chance, .. } => Some(*chance),
        _ => None,
    });
    // A plain shot at 7 tiles in the open has 0.4641.
    assert_eq!(chances.collect::<Vec<_>>(), [0.3141]);
}
