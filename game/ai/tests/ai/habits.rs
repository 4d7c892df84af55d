//! What sets the difficulties apart, and what they all do.

use crate::support::*;
use bocage_ai::Simulation;
use bocage_rules::{Battle, Side};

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
fn only_hard_and_expert_always_take_the_best_shot() {
    let units = ["a medic 3,0 stock.smoke = 0", "X medic 0,0", "Y medic 7,0"];
    let field = battle("..h.h...", &units, "");
    let shots = |brain| [share(&field, brain, "shoot X"), share(&field, brain, "shoot Y")];
    let ([easy_best, easy_worse], [normal_best, normal_worse]) = (shots("easy"), shots("normal"));
    assert!(easy_worse > 0.3 && easy_best > easy_worse, "{easy_best} {easy_worse}");
    assert!(normal_worse > 0.1 && normal_best > normal_worse, "{normal_best} {normal_worse}");
    assert_eq!(shots("hard"), [1.0, 0.0]);
    assert_eq!(next_order(&field, "expert"), "a shoot X");
}

#[test]
fn in_whole_battles_half_of_easys_shots_and_a_fifth_of_normals_go_to_a_worse_target() {
    let summary = Simulation::new(skirmish(), captain("easy"), captain("normal")).unwrap().run(60, 1, || ());
    for (side, expected) in [(Side::Allies, 0.5), (Side::Axis, 0.2)] {
        let share = summary.shots(side).worse_of_choices();
        assert!((share.rate() - expected).abs() < 0.07, "{side}: {share}");
    }
}

#[test]
fn every_brain_takes_a_melee_kill_before_anyone_else_acts() {
    let field = battle(&open(6, 2), &["a infantry 0,0", "b medic 3,0", "X scout 4,1", "Y scout 5,0 health = 10"], "");
    for (brain, seed) in ALL.into_iter().flat_map(|brain| (0..20).map(move |seed| (brain, seed))) {
        assert_eq!(next_order(&reseeded(&field, seed), brain), "b melee X", "{brain}");
    }
}

#[test]
fn every_brain_heals_the_worst_hurt_first() {
    let units = ["a medic 1,0 health = 70", "b scout 0,0 health = 50, ap = 0", "c scout 2,0 health = 45, ap = 0"];
    let field = battle("...", &units, "");
    for (brain, seed) in ALL.into_iter().flat_map(|brain| (0..20).map(move |seed| (brain, seed))) {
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
