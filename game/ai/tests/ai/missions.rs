//! Whole missions, which need doors, searching and objectives.

use crate::support::*;
use bocage_ai::Simulation;
use bocage_rules::{Battle, Difficulty, FieldSize, Rulebook, Side, Skirmish};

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
    for brain in ALL {
        assert_eq!(wins(field.clone(), brain, 2), (2, 0), "{brain}");
    }
}

#[test]
fn those_who_get_there_first_stand_clear_of_the_blast() {
    let map = format!("{} {}c. {}", open(30, 1), ".".repeat(28), open(30, 1));
    let units = ["a medic 22,0", "b scout 22,1", "c scout 22,2", "d infantry 0,1"];
    for brain in ALL {
        let mut field = battle(&map, &units, "objective = [{ kind = 'destroy', at = [28, 1] }]");
        play_out(&mut field, brain, 12);
        // A brain that picks by chance may throw from too near.
        let minded = field.units().filter(|unit| !["easy", "normal"].contains(&brain) || unit.name() != "d");
        assert!(field.winner().is_some() && minded.map(|unit| unit.health()).min() == Some(100), "{brain}: {field:?}");
    }
}

#[test]
fn with_no_explosives_left_it_finds_some_for_what_it_must_destroy() {
    // The item lies out of sight, and away from the target.
    for (unit, item) in [("a infantry 20,0 stock.grenades = 0", "grenade"), ("a medic 20,0", "launcher")] {
        let more = format!("objective = [{{ kind = 'destroy', at = [29, 0] }}]\n{}", lying(item, 0));
        let field = battle(&(".".repeat(29) + "c"), &[unit], &more);
        for brain in DIFFICULTIES {
            assert_eq!(wins(field.clone(), brain, 2), (2, 0), "{brain}, {item}");
        }
    }
}

#[test]
fn battles_on_generated_maps_end() {
    for seed in 0..6 {
        let layout = Skirmish::new(seed).with_size(FieldSize::Small).layout();
        let field = Battle::new(Rulebook::standard().unwrap(), layout, Difficulty::Normal, seed).unwrap();
        let summary = Simulation::new(field, captain("hard"), captain("normal")).unwrap().run(1, seed, || ());
        assert_eq!((summary.draws(), summary.stalled_turns()), (0, 0), "{seed}");
    }
}

#[test]
fn it_holds_a_zone() {
    let more = "objective = [{ kind = 'hold', at = [18, 1], to = [19, 2], rounds = 3 }]";
    for brain in ALL {
        assert_eq!(wins(battle(&open(24, 4), &["a medic 0,0"], more), brain, 2), (2, 0), "{brain}");
    }
}
