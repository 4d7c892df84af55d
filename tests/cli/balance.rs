//! A small, seeded share of `make balance`. So few battles show only a gross fault, so each target has slack.

use bocage_rules::Rulebook;
use bocage_stage::Levels;
use bocage_tests::balance::{Measure, Trial};

fn trial(games: u32) -> Trial {
    Trial::new(Rulebook::standard().unwrap().under("full").unwrap(), games, 1944)
}

#[track_caller]
fn assert_near(measures: &[Measure], slack: f64) {
    let is_off = |it: &&Measure| it.value < it.target.start() - slack || it.value > it.target.end() + slack;
    let off: Vec<_> = measures.iter().filter(is_off).map(Measure::to_string).collect();
    assert!(!measures.is_empty() && off.is_empty(), "{off:#?}");
}

#[test]
fn firearms_do_most_of_the_damage_and_skirmishes_end() {
    assert_near(&trial(24).skirmishes(), 2.0);
}

#[test]
fn moving_first_does_not_decide_a_mirrored_battle() {
    assert_near(&trial(24).first_move(&Levels::open().unwrap().load("arena".as_ref()).unwrap()), 15.0);
}

#[test]
fn a_brain_with_something_taken_away_loses() {
    let measures = trial(6).handicaps(&Levels::open().unwrap().load("arena".as_ref()).unwrap());
    let mean = measures.iter().map(|it| it.value).sum::<f64>() / measures.len() as f64;
    assert!(mean >= 70.0, "{mean}");
}

#[test]
fn the_first_mission_is_kind_to_a_newcomer() {
    assert_near(&trial(8).mission(&Levels::open().unwrap().load("glider".as_ref()).unwrap(), true), 10.0);
}

#[test]
fn a_lone_tank_is_master_of_the_open_and_prey_among_hedges() {
    assert_near(&trial(10).lone_tank(), 15.0);
}

#[test]
fn the_missions_with_vehicles_and_by_night_can_be_won_and_end() {
    for id in ["lane", "advance", "stick", "battery"] {
        let measures = trial(6).on_normal(&Levels::open().unwrap().load(id.as_ref()).unwrap());
        assert_near(&measures[..1], 25.0);
        assert_near(&measures[1..], 0.0);
    }
}

#[test]
fn an_ambush_costs_less_health_than_walking_in() {
    assert_near(&trial(12).ambush(), 10.0);
}

#[test]
fn a_perk_is_worth_having() {
    let pairs = [["follow-through", "double-tap"].map(Into::into)];
    assert_near(&trial(20).perks(&Levels::open().unwrap().load("arena".as_ref()).unwrap(), &pairs)[..2], 5.0);
}
