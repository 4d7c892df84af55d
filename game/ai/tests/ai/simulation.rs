//! Many battles at once.

use crate::support::*;
use bocage_ai::{Share, Simulation, Summary};
use bocage_rules::Side;
use std::sync::atomic::{AtomicU32, Ordering};

fn run(allies: &str, axis: &str, games: u32, seed: u64) -> Summary {
    Simulation::new(skirmish(), captain(allies), captain(axis)).unwrap().run(games, seed, || ())
}

#[test]
fn results_depend_on_the_seed_and_not_on_the_threads() {
    let on = |threads, seed| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| run("easy", "normal", 6, seed))
    };
    assert_eq!(on(1, 5), on(3, 5));
    assert_ne!(on(1, 5), on(1, 6));
}

#[test]
fn every_action_gets_used_and_no_command_is_refused() {
    let summaries = [run("hard", "expert", 6, 1), run("easy", "normal", 20, 1), run("classic", "hard", 4, 1)];
    for summary in &summaries {
        assert_eq!((summary.refused_commands(), summary.stalled_turns()), (0, 0));
    }
    let actions = "grenade heal melee move overwatch precision-shot rally reload revive rocket shoot smoke suppress";
    for action in actions.split(' ') {
        assert!(summaries[..2].iter().any(|summary| summary.uses(action) > 0), "{action}");
    }
}

#[test]
fn a_shot_is_at_a_worse_target_only_if_another_offers_a_better_chance() {
    let worst_first = "version = 1\n[[option]]\nname = 'x'\nactions = ['shoot']\n\
        considerations = [{ property = 'hit_chance', curve = { kind = 'linear', low = 1, high = 0.1 } }]";
    // With one round and no reload, each battle has one shot.
    let shots = |enemies: &[&str], allies| {
        let field = battle(&open(8, 1), &[&["a medic 0,0 stock.ammo = 1"], enemies].concat(), "");
        let simulation = Simulation::new(field, captain_of_text(allies), captain_of_text("version = 1")).unwrap();
        let shots = simulation.run(2, 0, || ()).shots(Side::Allies);
        [shots.worse_of_all(), shots.worse_of_choices()]
    };
    let (two, best_first) = (["X medic 3,0", "Y medic 6,0"], worst_first.replace("low = 1, high = 0.1", "low = 0"));
    assert_eq!(shots(&two, worst_first), [Share::new(2, 2); 2]);
    assert_eq!(shots(&two, &best_first), [Share::new(0, 2); 2]);
    assert_eq!(shots(&two[..1], worst_first), [Share::new(0, 2), Share::new(0, 0)]);
}

#[test]
fn a_battle_that_nobody_can_win_is_a_draw_at_the_round_limit() {
    let (walled, done) = (battle(".#.", &["a medic 0,0", "X medic 2,0"], ""), AtomicU32::new(0));
    let simulation = Simulation::new(walled, captain("hard"), captain("classic")).unwrap();
    let summary = simulation.run(3, 0, || _ = done.fetch_add(1, Ordering::Relaxed));
    assert_eq!((summary.draws(), summary.wins(Side::Allies), summary.mean_rounds()), (3, 0, 60.0));
    assert_eq!(done.into_inner(), 3);
}
