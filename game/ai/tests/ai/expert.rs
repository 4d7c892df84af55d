//! Turns that take more than one unit's best play.

use crate::support::*;

#[test]
fn it_focuses_fire_for_a_kill_that_no_one_shot_gives() {
    // Each has a better shot at an enemy of their own, but only together can they fell the one between.
    let map = "..h.h...h.h..";
    let units = [
        "a medic 3,0",
        "b medic 9,0",
        "X medic 0,0 health = 90",
        "Y medic 6,0 health = 80",
        "Z medic 12,0 health = 90",
    ];
    let units = units.map(|unit| format!("{unit}{} stock.smoke = 0", if unit.contains('=') { "," } else { "" }));
    let field =
        battle(map, &units.each_ref().map(String::as_str), "edge = [{ at = [6, 0], side = 'north', kind = 'full' }]");
    assert_eq!(next_order(&field, "expert"), "a shoot Y");
    assert_eq!(next_order(&field, "hard"), "a shoot X");
}

#[test]
fn it_rallies_first_so_that_a_friend_can_run_and_stab() {
    let mut field = battle(".h.......", &["b medic 2,0", "a officer 0,0", "X medic 8,0"], "");
    assert_eq!(play_turn(&mut field, &mut captain("expert")), ["a rally b", "b move 7,0", "b melee X"]);
}

#[test]
fn it_breaks_cover_before_it_shoots() {
    let units = ["a medic 2,0 stock.smoke = 0", "b rocketeer 0,0", "X medic 6,0 health = 70"];
    let mut field = battle(".h.h.c.", &units, "");
    let orders = play_turn(&mut field, &mut captain("expert"));
    assert!(orders[0].starts_with("b rocket") && orders[1] == "a shoot X", "{orders:?}");
}

#[test]
fn it_suppresses_a_watcher_before_it_flanks() {
    let map = ".h....... h.h...... .h....... .....f... ......... .........";
    let units =
        ["b medic 0,4 stock.smoke = 0", "a support 1,1 stock.grenades = 0", "X medic 6,3 statuses.overwatch = 1"];
    let orders = play_turn(&mut battle(map, &units, ""), &mut captain("expert"));
    assert!(orders[0] == "a suppress X" && orders.last().unwrap() == "b shoot X", "{orders:?}");
}

#[test]
fn it_spreads_out_only_before_an_enemy_with_a_blast() {
    // A lane, along which both would gain by crowding forward. Neither can reach the enemy this turn.
    let gap = |ammo| {
        let enemy = format!("X rocketeer 20,0 stock.ammo = {ammo}");
        let units = ["a rocketeer 6,0 ap = 1", "b rocketeer 5,0 ap = 1", &enemy];
        let mut field = battle(&open(21, 1), &units, "");
        let heedless = include_str!("../../../../tests/fixtures/brains-1/expert.toml")
            .replace("\"bunching\", weight = -16", "\"bunching\", weight = 0");
        play_turn(&mut field, &mut captain_of_text(&heedless));
        unit(&field, "a").at().distance(unit(&field, "b").at())
    };
    assert!(gap(0) <= 2 && gap(1) > 2, "{} {}", gap(0), gap(1));
}

#[test]
fn with_no_budget_it_still_plays_its_turn() {
    let text = include_str!("../../../../tests/fixtures/brains-1/expert.toml");
    let budget = text.lines().find(|line| line.starts_with("budget")).unwrap();
    let orders = play_turn(&mut skirmish(), &mut captain_of_text(&text.replace(budget, "budget = 0")));
    assert!(orders.len() >= 6, "{orders:?}");
}
