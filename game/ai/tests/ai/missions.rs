//! Whole missions, which need doors, searching and objectives.

use crate::support::*;
use bocage_ai::Simulation;
use bocage_rules::{Battle, Side};

fn wins(battle: Battle, brain: &str, games: u32) -> (u32, u32) {
    let summary = Simulation::new(battle, captain(brain), captain("easy")).unwrap().run(games, 1, || ());
    (summary.wins(Side::Allies), summary.draws())
}

/// Nine fields of 12 by 10 tiles, with a gate in each hedge between two, shut on the eastern side.
fn hedges() -> String {
    let edge = |x, y, side, kind| format!("{{ at = [{x}, {y}], side = '{side}', kind = '{kind}' }},");
    let mut edges = String::new();
    for (x, y) in (0..36).flat_map(|x| (0..30).map(move |y| (x, y))) {
        let gate = if x > 20 { "door" } else { "vault" };
        if x % 12 == 11 && x < 35 {
            edges += &edge(x, y, "east", if y % 10 == 7 { gate } else { "wall" });
        }
        if y % 10 == 9 && y < 29 {
            edges += &edge(x, y, "south", if x % 12 == 2 { gate } else { "wall" });
        }
    }
    format!("edge = [{edges}]\n")
}

#[test]
fn hard_clears_hedged_fields_and_uses_the_truck() {
    let map = format!("{} {}f. {}", open(36, 2), ".".repeat(34), open(36, 27));
    let units = [
        "a infantry 0,29",
        "b rocketeer 1,29",
        "c medic 2,29",
        "d officer 0,28",
        "e scout 1,28",
        "f support 2,28",
        "X infantry 0,0 calm = true",
        "Y medic 35,29 calm = true",
        "Z support 20,14 calm = true, patrol = [[30, 14], [20, 14]]",
    ];
    let more = hedges() + "objective = [{ kind = 'clear' }, { kind = 'use', at = [34, 2] }]";
    assert_eq!(wins(battle(&map, &units, &more), "hard", 4), (4, 0));
}

#[test]
fn every_brain_opens_a_door_that_is_in_its_way() {
    let more = "edge = [{ at = [9, 0], side = 'east', kind = 'door' }]\nobjective = [{ kind = 'reach', at = [15, 0] }]";
    for brain in ALL {
        assert_eq!(wins(battle(&open(16, 1), &["a medic 0,0"], more), brain, 3), (3, 0), "{brain}");
    }
}

#[test]
fn it_climbs_stairs_to_an_enemy_that_it_has_not_seen() {
    let more = "floors = ['''\n......\n......''']\nstairs = [{ from = [5, 0], to = [5, 1, 1] }]";
    let field = battle(&open(6, 2), &["a scout 0,0", "b scout 0,1", "X medic 0,0,1 calm = true, health = 10"], more);
    assert_eq!(wins(field, "hard", 3), (3, 0));
}

#[test]
fn it_blows_up_what_it_must_destroy() {
    let field =
        battle(&(".".repeat(24) + "c"), &["a infantry 0,0"], "objective = [{ kind = 'destroy', at = [24, 0] }]");
    for brain in ["easy", "normal", "hard", "expert"] {
        assert_eq!(wins(field.clone(), brain, 2), (2, 0), "{brain}");
    }
}

#[test]
fn it_holds_a_zone() {
    let more = "objective = [{ kind = 'hold', at = [18, 1], to = [19, 2], rounds = 3 }]";
    for brain in ALL {
        assert_eq!(wins(battle(&open(24, 4), &["a medic 0,0"], more), brain, 2), (2, 0), "{brain}");
    }
}
