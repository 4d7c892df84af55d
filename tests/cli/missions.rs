//! What holds for the levels that come with the game.

use crate::{levels::LEVELS, sandbox::Sandbox};
use bocage_ai::Captain;
use bocage_content::MISSIONS;
use bocage_rules::{
    Battle, Command, Commander, Difficulty, Event, Game, Language, Layout, Message, Phrasebook, Response, Rulebook,
    Side,
};
use bocage_stage::Levels;
use serde_json::json;
use std::{collections::BTreeSet, sync::LazyLock};

const TEXTS: [(Language, &str); 2] = [
    (Language::English, include_str!("../../assets/texts/en/missions.ftl")),
    (Language::Spanish, include_str!("../../assets/texts/es/missions.ftl")),
];

static SHIPPED: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    // A mod's levels have a slash in their ids.
    let ids: Vec<_> = Levels::mission_ids().into_iter().filter(|id| !id.contains('/')).collect();
    assert_eq!(BTreeSet::from_iter(ids.iter().map(String::as_str)), MISSIONS.into_iter().chain(["arena"]).collect());
    let levels = Levels::open().unwrap();
    ids.iter().map(|id| levels.load(id.as_ref()).unwrap()).collect()
});

fn texts(layout: &Layout) -> impl Iterator<Item = String> {
    let objectives = layout.objectives.iter().map(|objective| objective.text.clone());
    let messages = layout.triggers.iter().flat_map(|trigger| &trigger.responses).map(|it| it.clause().text);
    let mission = [&layout.mission.title, &layout.mission.briefing].map(String::clone);
    mission.into_iter().chain(objectives).chain(messages).filter(|text| !text.is_empty())
}

#[test]
fn every_level_passes_check_and_a_battle_on_it_ends() {
    let sandbox = Sandbox::new();
    for id in SHIPPED.iter().map(|layout| &layout.mission.id) {
        assert_eq!(sandbox.bocage(&format!("check {id}")).output(), format!("{id}: a sound level\n"));
        let summary = sandbox.bocage(&format!("sim {id} --games 1 --seed 1 --allies hard --json")).json();
        assert!(summary["draws"] == 0 && summary["stalled_turns"] == 0, "{id}: {summary}");
    }
}

#[test]
fn every_title_briefing_objective_and_message_is_in_both_languages() {
    let first_editions =
        ["glider", "village", "bridge"].map(|id| LEVELS.load_under(id.as_ref(), Some("basic")).unwrap());
    for (language, file) in TEXTS {
        let mut phrasebook = Phrasebook::new(language, &Rulebook::standard().unwrap());
        phrasebook.add(language, file);
        for text in SHIPPED.iter().chain(&first_editions).flat_map(texts) {
            assert!(phrasebook.can_say(&Message::new(&text)), "`{text}` is not in {language}");
        }
    }
}

#[test]
fn each_mission_starts_with_one_of_each_class_and_no_enemy_in_sight() {
    for layout in SHIPPED.iter().filter(|layout| layout.mission.id != "arena") {
        let battle = Battle::new(Rulebook::standard().unwrap(), layout.clone(), Difficulty::Normal, 0).unwrap();
        let seen = battle.view(Side::Allies).units().filter(|unit| unit.side() == Side::Axis || !unit.is_vehicle());
        // One who is to be rescued or escorted comes after the squad.
        let seen = seen.enumerate().filter(|(place, unit)| *place < 6 || unit.side() == Side::Axis);
        let mut seen: Vec<_> = seen.map(|(_, unit)| (unit.side(), unit.class())).collect();
        seen.sort();
        let squad = ["infantry", "medic", "officer", "rocketeer", "scout", "support"];
        assert_eq!(seen, squad.map(|class| (Side::Allies, class)), "{}", layout.mission.id);
    }
}

#[test]
fn the_list_has_the_missions_in_order_and_passes_over_a_broken_level() {
    let sandbox = Sandbox::new();
    let entry = |id, title, rules, vehicles| json!({ "id": id, "title": title, "rules": rules, "light": "day", "vehicles": vehicles });
    let wanted = json!([
        entry("glider", "The glider", "full", 0),
        entry("village", "The village", "full", 0),
        entry("bridge", "The bridge", "full", 0),
        entry("lane", "The sunken lane", "full", 3),
        entry("advance", "The crossroads", "full", 3),
        json!({ "id": "stick", "title": "The scattered stick", "rules": "full", "light": "night", "vehicles": 0 }),
        json!({ "id": "battery", "title": "The battery", "rules": "full", "light": "night", "vehicles": 0 }),
    ]);
    let listed = sandbox.bocage("missions --json").json().as_array().unwrap().clone();
    assert_eq!(listed[..7], wanted.as_array().unwrap()[..]);
    assert_eq!(listed[MISSIONS.len()..], [entry("arena", "Arena", "basic", 0)]);
    sandbox.write("data/bocage/mods/mine/levels/torn.rgs", "torn");
    let finished = sandbox.bocage("missions");
    assert!(finished.stdout.starts_with("glider           full   The glider\n"), "{finished:?}");
    assert_eq!(finished.stdout.lines().count(), listed.len());
    assert!(finished.stderr.contains("torn"), "{finished:?}");
}

#[test]
fn each_mission_has_an_exit_and_a_clock_and_each_kind_of_enemy_is_met() {
    let missions = || SHIPPED.iter().filter(|layout| layout.mission.id != "arena");
    for layout in missions() {
        let mut timed = layout.triggers.iter().filter(|it| &*it.kind == "round").flat_map(|it| &it.responses);
        let is_a_race = layout.objectives.iter().any(|it| it.side == Side::Axis || it.by_round > 0);
        assert!(is_a_race || timed.any(|response| matches!(response, Response::Reinforce(_))), "{}", layout.mission.id);
        assert!(layout.mission.exit.is_some(), "{}", layout.mission.id);
    }
    let enemies = missions().flat_map(|layout| &layout.spawns).filter(|spawn| spawn.side == Side::Axis);
    let kinds = BTreeSet::from_iter(enemies.map(|spawn| &*spawn.class));
    let men = ["flamer", "gunner", "hunter", "officer", "pioneer", "rifleman", "sergeant", "sniper", "spotter"];
    assert_eq!(kinds, men.into_iter().chain(["jeep", "half-track", "tank"]).collect());
}

/// A better squad silences it, or its spotters, first.
#[test]
fn the_mortar_of_the_village_fires() {
    let summary = Sandbox::new().bocage("sim village --games 10 --seed 1 --allies easy --json").json();
    assert!(summary["actions"]["mortar"].as_u64() > Some(0), "{summary}");
}

/// The squad's orders are those of a kept battle. The level, the rules and the enemy's brains are today's.
#[test]
fn the_battery_can_be_won_with_no_shot_fired_by_either_side() {
    let rules = Rulebook::standard().unwrap();
    let kept = Game::from_save(include_bytes!("../fixtures/battery-unseen.sav"), &rules).unwrap();
    let sides = kept.history().scan(Side::Allies, |side, (command, _)| {
        let next = if *command == Command::EndTurn { side.opponent() } else { *side };
        Some((std::mem::replace(side, next), command.clone()))
    });
    let layout = Levels::open().unwrap().load("battery".as_ref()).unwrap();
    let mut game = Game::new(Battle::new(rules, layout, Difficulty::Normal, 1).unwrap());
    let mut enemy = Captain::new(None).unwrap();
    for (_, order) in sides.filter(|(side, _)| *side == Side::Allies) {
        game.execute(order).unwrap();
        while game.battle().turn() == Side::Axis && game.battle().winner().is_none() {
            game.execute(enemy.decide(game.battle().view(Side::Axis))).unwrap();
        }
    }
    assert_eq!(game.battle().winner(), Some(Side::Allies));
    assert!(!game.history().flat_map(|(_, report)| report.events()).any(|it| matches!(it, Event::Shot { .. })));
}
