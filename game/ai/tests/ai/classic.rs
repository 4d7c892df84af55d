//! The baseline's scores, which must never change.

use crate::support::*;
use bocage_rules::Battle;

#[track_caller]
fn assert_score(battle: &Battle, [x, y]: [i32; 2], expected: f64) {
    let score = score_at(battle, &captain("classic"), x, y);
    assert!((score - expected).abs() < 1e-6, "{score} is not {expected}");
}

#[track_caller]
fn assert_acts(battle: &Battle, order: &str, score: f64) {
    assert_eq!(next_order(battle, "classic"), order);
    let actor = unit(battle, order.split(' ').next().unwrap()).at();
    assert_score(battle, [actor.x(), actor.y()], score);
}

#[test]
fn a_shot_scores_its_chance_and_20_less_from_the_open() {
    assert_acts(&battle(".h..", &["a medic 0,0", "X medic 3,0"], ""), "a shoot X", 80.13);
    assert_acts(&battle("....", &["a medic 0,0", "X medic 3,0"], ""), "a shoot X", 60.13);
    assert_acts(&battle(".h.........", &["a scout 0,0", "X medic 10,0"], ""), "a precision-shot X", 63.27);
}

#[test]
fn a_shot_that_would_fell_adds_the_wounds() {
    assert_acts(&battle(".h..", &["a medic 0,0", "X medic 3,0 health = 40"], ""), "a shoot X", 140.13);
    assert_acts(&battle(".h..", &["a medic 0,0", "X medic 3,0 health = 41"], ""), "a shoot X", 80.13);
}

#[test]
fn a_blast_scores_30_for_each_enemy() {
    let enemies = ["X medic 5,0", "Y medic 6,0", "Z medic 7,0"];
    for (class, action) in [("infantry", "grenade"), ("rocketeer", "rocket")] {
        let thrower = format!("a {class} 0,0");
        assert_acts(&battle(".h......", &[&[&*thrower], &enemies[..]].concat(), ""), &format!("a {action} 6,0"), 90.0);
    }
}

#[test]
fn the_fixed_scores() {
    assert_acts(&battle("..", &["a medic 0,0", "X medic 1,0"], ""), "a melee X", 200.0);
    assert_acts(&battle("..", &["a medic 0,0", "b scout 1,0 health = 30"], ""), "a heal b", 75.0);
    assert_acts(&battle("..", &["a medic 0,0", "b scout 1,0 health = 0"], ""), "a revive b", 110.0);
    assert_acts(&battle("..", &["a medic 0,0 stock.ammo = 0"], ""), "a reload", 60.0);
    assert_acts(
        &battle(".f", &["a medic 0,0"], "objective = [{ kind = 'use', at = [1, 0] }]"),
        "a interact 1,0",
        120.0,
    );
}

#[test]
fn it_reloads_only_when_empty_and_ignores_other_actions() {
    let units = ["a officer 0,0 stock.ammo = 1", "b support 0,2 stock.grenades = 0", "X medic 8,0"];
    assert_eq!(next_order(&battle(".h....... hh....... .h.......", &units, ""), "classic"), "end");
}

#[test]
fn from_the_open_a_tile_with_a_target_scores_by_its_cover() {
    let map = "......h..... ............ ......f.....";
    let exposed = battle(map, &["a medic 0,1", "X medic 11,1"], "");
    assert_score(&exposed, [5, 0], 70.0);
    assert_score(&exposed, [5, 2], 75.0);
    assert_score(&exposed, [5, 1], 20.0);
    assert_score(&exposed, [3, 1], 200.0 / 80.0);
}

#[test]
fn from_cover_a_tile_scores_by_its_path_to_the_nearest_enemy() {
    let covered = battle("h.....h..... ............", &["a medic 0,1", "X medic 11,1"], "");
    assert_score(&covered, [6, 1], 200.0 / 50.0);
    assert_score(&covered, [4, 0], 200.0 / 74.0);
    assert_eq!(next_order(&covered, "classic"), "a move 7,1");
}

#[test]
fn a_medic_runs_beside_the_hurt() {
    let field = battle("......", &["a medic 0,0", "b scout 5,0 health = 35"], "");
    assert_score(&field, [4, 0], 65.0);
    assert_eq!(next_order(&field, "classic"), "a move 4,0");
}

#[test]
fn knowing_of_no_enemy_it_heads_for_its_objective_or_else_for_unseen_ground() {
    let objective = "objective = [{ kind = 'reach', at = [0, 0] }]";
    assert_eq!(next_order(&battle(&open(40, 1), &["a medic 10,0"], objective), "classic"), "a move 3,0");
    assert_eq!(next_order(&battle(&open(40, 1), &["a medic 10,0"], ""), "classic"), "a move 17,0");
}
