//! An objective that needs a blast is impossible once nobody can make one.

use crate::support::{Skit, verdict};
use bocage_rules::{Action, Battle, Command, Context, Plan, Refusal, Registration, Rulebook, Side, Target, Tile};
use serde::Deserialize;
use serde_json::json;

const WASTE: &[&str] = &["able grenade 5,1"];

fn last_grenade() -> Skit {
    Skit::on(".........c ..........").ally("able", [0, 0], "stock = { grenades = 1 }")
}

fn target() -> Skit {
    last_grenade().with("objective", "kind = 'destroy'; at = [9, 0]")
}

fn is_lost(skit: Skit) -> bool {
    assert_eq!(verdict(&skit, &[]), json!([["open"], "open"]));
    match verdict(&skit, WASTE) {
        after if after == json!([["impossible"], "axis"]) => true,
        after => {
            assert_eq!(after, json!([["open"], "open"]));
            false
        }
    }
}

#[test]
fn the_last_grenade_decides() {
    assert!(is_lost(target()));
    assert_eq!(verdict(&target(), &["able move 4,0", "able grenade 9,0"]), json!([["done"], "allies"]));
}

#[test]
fn what_can_be_picked_up_or_taken_from_the_enemy_counts() {
    assert!(!is_lost(target().with("item", "kind = 'grenade'; at = [2, 0]")));
    assert!(!is_lost(target().with("item", "kind = 'launcher'; at = [2, 0]")));
    assert!(!is_lost(target().enemy("fritz", [9, 1], "")));
    assert!(is_lost(target().with("item", "kind = 'rocket'; at = [2, 0]")), "a rocket with no launcher");
    assert!(is_lost(target().enemy("fritz", [9, 1], "class = 'medic'")));
}

#[test]
fn a_launcher_counts_while_it_is_loaded_or_can_be() {
    let empty = || target().ally("baker", [0, 1], "class = 'rocketeer'; stock = { ammo = 0 }");
    assert!(!is_lost(empty()));
    assert!(!is_lost(empty().key("spare_ammo = 1")));
    assert!(!is_lost(empty().key("spare_ammo = 0").with("item", "kind = 'rocket'; at = [2, 0]")));
    assert!(is_lost(empty().key("spare_ammo = 0")));
    let slung = "class = 'medic'; items = ['carbine', 'launcher']";
    assert!(!is_lost(target().key("spare_ammo = 0").ally("doc", [0, 1], slung)));
}

#[test]
fn the_downed_count_while_someone_can_revive_them() {
    let downed = || target().ally("baker", [0, 1], "health = 0");
    assert!(is_lost(downed()));
    assert!(!is_lost(downed().ally("doc", [1, 1], "class = 'medic'")));
}

#[test]
fn reserves_count_if_they_can_come_in_time() {
    let relief = || target().ally("late", [0, 1], "reserve = true; group = 'relief'");
    assert!(!is_lost(relief().with("trigger", "kind = 'round'; round = 9; reinforce = 'relief'")));
    assert!(is_lost(relief().with("trigger", "kind = 'objective'; objective = 1; reinforce = 'relief'")));
}

#[test]
fn a_squad_that_cannot_throw_has_no_use_for_a_grenade() {
    let skit = Skit::on("...c").ally("doc", [0, 0], "class = 'medic'").with("item", "kind = 'grenade'; at = [1, 0]");
    assert_eq!(verdict(&skit.with("objective", "kind = 'destroy'; at = [3, 0]"), &[]), json!([["impossible"], "axis"]));
}

#[test]
fn it_is_the_same_for_the_enemy_and_for_a_hidden_objective_once_revealed() {
    let theirs = Skit::on(".........c ..........").enemy("fritz", [0, 0], "stock = { grenades = 1 }");
    let theirs = theirs.with("objective", "kind = 'destroy'; side = 'axis'; at = [9, 0]");
    assert_eq!(verdict(&theirs, &["end", "fritz grenade 5,1"]), json!([["impossible"], "open"]));

    let hidden = last_grenade()
        .with("objective", "kind = 'destroy'; at = [9, 0]; hidden = true")
        .with("trigger", "kind = 'enter'; at = [1, 0]; reveal = 1");
    let orders = [WASTE[0], "end", "end", "able move 1,0"];
    assert_eq!(verdict(&hidden, &orders[..3]), json!([["hidden"], "open"]));
    assert_eq!(verdict(&hidden, &orders), json!([["impossible"], "axis"]));
}

#[test]
fn a_place_behind_crates_needs_a_blast_too() {
    for objective in
        ["kind = 'reach'; at = [9, 1]", "kind = 'hold'; at = [9, 1]; rounds = 1", "kind = 'use'; at = [9, 0]"]
    {
        let on = |map| Skit::on(map).ally("able", [0, 0], "stock = { grenades = 1 }").with("objective", objective);
        assert!(is_lost(on(".......c.h .......#..")), "{objective}");
        assert!(!is_lost(on(".......c.h ..........")), "{objective}");
        assert!(!is_lost(on("......c..h ......#...")), "{objective}: the blast opens the way");
    }
}

#[derive(Deserialize)]
struct Mystery {}

impl Action for Mystery {
    fn plan(&self, _: &Context, _: Target) -> Result<Plan, Refusal> {
        Ok(Plan::new())
    }
}

#[test]
fn an_action_that_does_not_say_may_break_terrain() {
    let outcome = |manifest| {
        let rules = Rulebook::with_plugins([Registration::action::<Mystery>("mystery", "test", manifest)]).unwrap();
        target().attempt_under(rules, WASTE).game().battle().winner()
    };
    assert_eq!(outcome("cost = 1\ntarget = 'none'\neveryone = true"), None);
    assert_eq!(outcome("cost = 1\ntarget = 'none'\neveryone = true\nbreaks_terrain = false"), Some(Side::Axis));
}

#[test]
fn an_imagined_battle_does_not_judge_by_what_it_may_not_know() {
    let real = target().battle(&[]);
    let (mut imagined, able) = (Battle::imagined(real.view(Side::Allies), 0), real.units().next().unwrap().id());
    imagined.execute(&Command::act(able, "grenade", Target::Tile(Tile::new(5, 1)))).unwrap();
    assert_eq!(imagined.winner(), None);
}
