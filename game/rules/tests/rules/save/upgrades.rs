//! A save is written by one build of the game and read by another.

use super::edited;
use crate::support::{Skit, fixture, rules, unit};
use bocage_rules::{
    Action, Battle, Command, Context, Difficulty, Effect, Game, Life, Look, NoBrains, Plan, PropState, Refusal,
    Registration, Rulebook, SaveError, Scenario, Side, Target, Tile, TimeOfDay,
};
use serde::{Deserialize, de::DeserializeOwned};
use std::sync::Arc;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tea {
    health: u32,
    #[serde(rename = "sugar")]
    _sugar: u32,
}

/// A later release of the same plugin, with one number fewer and one more.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StrongTea {
    health: u32,
    cups: u32,
}

impl Action for Tea {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        Ok(Plan::new().effect(Effect::heal(cx.actor().id(), self.health)))
    }
}

impl Action for StrongTea {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        Tea { health: self.health * self.cups, _sugar: 0 }.plan(cx, target)
    }
}

fn with_tea<T: Action + DeserializeOwned + 'static>(manifest: &'static str) -> Arc<Rulebook> {
    Rulebook::with_plugins([Registration::action::<T>("tea", "bocage-tea", manifest)]).unwrap()
}

fn first_release() -> Arc<Rulebook> {
    with_tea::<Tea>("cost = 1\ntarget = 'none'\nweapons = ['firearm']\nnumbers = { health = 5, sugar = 1 }")
}

fn saved_under(rules: Arc<Rulebook>, orders: &[&str]) -> Vec<u8> {
    Skit::on("....").ally("able", [0, 0], "health = 10").attempt_under(rules, orders).game().to_save().unwrap()
}

fn health_and_ap_after_tea(save: &[u8], rules: &Arc<Rulebook>) -> (u32, u32) {
    let mut game = Game::from_save(save, rules).unwrap();
    game.execute(Command::act(unit(game.battle(), "able").id(), "tea", Target::None)).unwrap();
    let able = unit(game.battle(), "able");
    (able.health(), able.ap())
}

#[test]
fn a_plugin_added_since_joins_with_its_own_numbers() {
    let save = saved_under(rules(), &[]);
    assert_eq!(health_and_ap_after_tea(&save, &first_release()), (15, 1));
    // The tag that the plugin asks for is newer than the save too.
    assert_eq!(
        health_and_ap_after_tea(&edited(&save, "\"firearm\"]\nammo", "\"old-gun\"]\nammo"), &first_release()),
        (15, 1)
    );
}

#[test]
fn a_save_keeps_its_numbers_and_takes_those_added_since() {
    let later =
        with_tea::<StrongTea>("cost = 2\ntarget = 'none'\neveryone = true\nnumbers = { health = 20, cups = 3 }");
    assert_eq!(health_and_ap_after_tea(&saved_under(later.clone(), &[]), &later), (70, 0));

    let save = saved_under(first_release(), &[]);
    assert_eq!(health_and_ap_after_tea(&save, &later), (25, 1));
    let saved_again = Game::from_save(&save, &later).unwrap().to_save().unwrap();
    assert_eq!(health_and_ap_after_tea(&saved_again, &later), (25, 1));
}

#[test]
fn the_rule_tables_travel_with_the_save_too() {
    let save = saved_under(rules(), &[]);
    let round_limit = |new| {
        Game::from_save(&edited(&save, "round_limit = 60", new), &rules()).unwrap().battle().rules().round_limit()
    };
    assert_eq!(round_limit("round_limit = 25"), 25);
    assert_eq!(round_limit("retired_key = 25"), 60);
}

#[test]
fn a_missing_plugin_is_named_if_the_battle_has_used_it() {
    assert!(Game::from_save(&saved_under(first_release(), &["able move 1,0"]), &rules()).is_ok());

    let error = Game::from_save(&saved_under(first_release(), &["able tea"]), &rules()).unwrap_err();
    assert!(matches!(&error, SaveError::MissingPlugin { kind: "action", id, .. } if id == "tea"), "{error}");
}

/// Run this by hand, once, for each new version of the format.
#[test]
#[ignore = "it writes a fixture"]
fn write_the_fixture() {
    let scenario = Scenario::load(&fixture("save-1.toml"), rules()).unwrap();
    let mut layout = scenario.layout().clone();
    let mission = &mut layout.mission;
    (mission.id, mission.title, mission.time) = ("farm".into(), "The old farm".into(), TimeOfDay::Dusk);
    layout.scenery =
        vec![Look::new("prefabs/well.rgs", [4.0, 0.0, 2.0]), Look::new("prefabs/cow.rgs", [6.0, 0.0, 2.0])];
    layout.scenery[1].life = Some(Life::new("cow").into());
    let battle = Battle::new(rules(), layout, Difficulty::Normal, 1).unwrap();
    let run = scenario.run_on(Game::new(battle), &NoBrains).unwrap();
    assert!(run.results().iter().all(|result| result.refusal().is_none()), "{run}");
    std::fs::write(fixture("save-1.sav"), run.game().to_save().unwrap()).unwrap();
    std::fs::write(fixture("save-1.txt"), run.game().log().map(|line| line + "\n").collect::<String>()).unwrap();
}

/// The fixture is never written again. If this fails, a stored type has changed with no migration.
#[test]
fn the_version_1_save_opens_as_it_was_saved_and_plays_on() {
    let mut game = Game::load(&fixture("save-1.sav"), &rules()).unwrap();
    let log = std::fs::read_to_string(fixture("save-1.txt")).unwrap();
    assert_eq!(game.log().collect::<Vec<_>>(), log.lines().collect::<Vec<_>>());

    let (battle, layout) = (game.battle(), game.battle().field().layout());
    assert_eq!((battle.round(), battle.turn()), (3, Side::Allies));
    assert_eq!((&*layout.mission.title, &*layout.scenery[0].prefab), ("The old farm", "prefabs/well.rgs"));
    assert!(battle.field().changed_props().any(|(_, state)| state == PropState::Destroyed));

    assert_eq!(unit(battle, "able").at(), Tile::new(1, 1));
    game.undo().unwrap();
    assert_eq!(unit(game.battle(), "able").at(), Tile::new(2, 1));
    assert!(game.execute(Command::EndTurn).is_ok());
    assert_eq!(unit(game.battle(), "late").at(), Tile::new(17, 5), "a trigger that was still to fire");
}
