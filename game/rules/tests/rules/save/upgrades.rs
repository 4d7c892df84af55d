//! A save is written by one build of the game and read by another.

use super::edited;
use crate::support::{Skit, fixture, rules, unit};
use bocage_rules::{
    Action, Command, Context, Effect, Game, NoBrains, ObjectiveState, Plan, PropState, Refusal, Registration, Rulebook,
    SaveError, Scenario, Side, Target, Tile,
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
    let run = Scenario::load(&fixture("save-2.toml"), rules()).unwrap().run(&NoBrains).unwrap();
    assert!(run.results().iter().all(|result| result.refusal().is_none()), "{run}");
    std::fs::write(fixture("save-2.sav"), run.game().to_save().unwrap()).unwrap();
}

/// The fixture is never written again.
#[test]
fn the_version_2_save_opens_as_it_was_saved_and_plays_on() {
    let mut game = Game::load(&fixture("save-2.sav"), &rules()).unwrap();
    assert_eq!(game.verify(), Ok(()));
    let [baker, fritz] = ["baker", "fritz"].map(|name| unit(game.battle(), name).id());
    game.execute(Command::act(baker, "melee", Target::Unit(fritz))).unwrap();
    assert_eq!(unit(game.battle(), "late").at(), Tile::new(4, 0), "a reserve who was waiting for room");

    game.execute(Command::EndTurn).unwrap();
    let states = game.battle().view(Side::Axis).objectives().map(|(_, progress)| progress.standing());
    let (done, open) = (ObjectiveState::Done, ObjectiveState::Open);
    assert_eq!(Vec::from_iter(states), [done, open, done, open], "the prop was used by the Allies alone");
}

#[test]
fn a_version_1_save_tells_its_views_of_the_objectives_that_it_revealed() {
    let game = Game::load(&fixture("save-1.sav"), &rules()).unwrap();
    let mut view = game.start().view(Side::Allies).clone();
    assert_eq!((view.objective(1), &*view.field().layout().objectives[1].kind), (None, ""));
    game.history().flat_map(|(_, report)| report.told(Side::Allies)).for_each(|event| view.apply(event));
    assert_eq!(&*view.objective(1).unwrap().0.kind, "clear");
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
