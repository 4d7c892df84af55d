//! What sets the difficulties apart, and what they all do.

use crate::support::*;
use bocage_rules::Battle;

/// The share of seeds for which the next order holds some words.
fn share(battle: &Battle, brain: &str, words: &str) -> f64 {
    (0..1000).filter(|seed| next_order(&reseeded(battle, *seed), brain).contains(words)).count() as f64 / 1000.0
}

#[test]
fn explosives_are_considered_15_and_30_times_in_100_and_by_hard_always() {
    let boxed_in = battle(".h......", &["a rocketeer 0,0", "X medic 6,0", "Y medic 7,0"], "");
    for (brain, expected) in [("easy", 0.15), ("normal", 0.30), ("hard", 1.0)] {
        let share = share(&boxed_in, brain, "rocket");
        assert!((share - expected).abs() < 0.035, "{brain}: {share}");
    }
}

#[test]
fn easy_values_explosives_and_cover_a_sixth_less_than_normal() {
    let blast = battle(".h......", &["a rocketeer 0,0", "X medic 6,0", "Y medic 7,0"], "");
    let blast = (0..).map(|seed| reseeded(&blast, seed)).find(|it| next_order(it, "easy") != "end").unwrap();
    // The enemy is out of range and cannot be walked to, so only the cover counts.
    let cover = battle("..f.........h. ...........hhh", &["a rocketeer 0,0 ap = 1", "X medic 13,0"], "");
    let cover = (0..).map(|seed| reseeded(&cover, seed)).find(|it| next_order(it, "easy") != "end").unwrap();
    for (battle, x) in [(blast, 0), (cover, 1)] {
        let ratio = score_at(&battle, &captain("easy"), x, 0) / score_at(&battle, &captain("normal"), x, 0);
        assert!((ratio - 5.0 / 6.0).abs() < 0.01, "{ratio}");
    }
}

#[test]
fn lesser_brains_overlook_the_further_enemies_and_never_pick_by_dice() {
    // The further off, the less cover each has.
    let map = "~~~~~~~~ ~~~f.~~~ ~.~~~h.~ ~~~~~~~~ ~~~~~~.~";
    let units = ["a infantry 1,2 stock.grenades = 0", "X medic 4,1", "Y medic 6,2", "Z medic 6,4"];
    let field = battle(map, &units, "rules = 'full'");
    for (brain, target) in [("easy", "X"), ("normal", "Y"), ("hard", "Z")] {
        let shots = (0..20).map(|seed| next_order(&reseeded(&field, seed), brain));
        assert_eq!(Vec::from_iter(shots.filter(|order| *order != format!("a shoot {target}"))), [""; 0], "{brain}");
    }
}

#[test]
fn every_brain_that_does_not_plan_takes_a_melee_kill_before_anyone_else_acts() {
    let field = battle(&open(6, 2), &["a infantry 0,0", "b medic 3,0", "X scout 4,1", "Y scout 5,0 health = 10"], "");
    for (brain, seed) in ALL[..4].iter().flat_map(|brain| (0..20).map(move |seed| (brain, seed))) {
        assert_eq!(next_order(&reseeded(&field, seed), brain), "b melee X", "{brain}");
    }
}

#[test]
fn every_brain_heals_the_worst_hurt_first() {
    let units = ["a medic 1,0 health = 70", "b scout 0,0 health = 50, ap = 0", "c scout 2,0 health = 45, ap = 0"];
    let field = battle("...", &units, "");
    for (brain, seed) in ALL.into_iter().flat_map(|brain| seeds(brain, 20).map(move |seed| (brain, seed))) {
        assert_eq!(next_order(&reseeded(&field, seed), brain), "a heal c", "{brain}");
    }
}

#[test]
fn normals_medic_runs_to_the_hurt_from_afar() {
    let units = ["a medic 15,0", "b scout 0,0 health = 20, ap = 0"];
    let mut field = battle(&open(50, 1), &units, "objective = [{ kind = 'reach', at = [49, 0] }]");
    play_turn(&mut field, &mut captain("normal"));
    assert!(unit(&field, "a").at().x() <= 5, "{field:?}");
}

#[test]
fn hard_finishes_the_wounded() {
    let field = battle("..h.h....", &["a medic 3,0", "X medic 0,0", "Y medic 8,0 health = 30"], "");
    assert_eq!(next_order(&field, "hard"), "a shoot Y");
    assert_eq!(share(&field, "normal", "shoot Y"), 0.0);
}

#[test]
fn hard_minds_its_exposure() {
    // A step nearer gains the same for both, but brings the tile within the enemy's walk and shot.
    let field = battle(&open(30, 1), &["a rocketeer 0,0 ap = 1", "X medic 14,0"], "");
    let gain = |brain| score_at(&field, &captain(brain), 7, 0);
    assert!(gain("hard") < gain("normal") - 1.0, "{} {}", gain("hard"), gain("normal"));
}
