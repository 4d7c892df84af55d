use crate::support::{Skit, rules};
use bocage_rules::{Event, Side};

fn still_calm(skit: &Skit, orders: &[&str]) -> Vec<String> {
    skit.battle(orders).units().filter(|unit| unit.is_calm()).map(|unit| unit.name().into()).collect()
}

#[test]
fn seeing_an_opponent_alerts_a_unit_and_its_group_visibly() {
    let skit = Skit::on("....#.. ###.#.. ###.#.. ###.#..")
        .ally("able", [0, 0], "")
        .enemy("sentry", [3, 3], "calm = true; group = 'farm'")
        .enemy("mate", [6, 0], "calm = true; group = 'farm'")
        .enemy("other", [6, 1], "calm = true; group = 'road'")
        .enemy("loner", [6, 2], "calm = true");
    assert_eq!(still_calm(&skit, &[]), ["sentry", "mate", "other", "loner"]);
    assert_eq!(still_calm(&skit, &["able move 3,0"]), ["other", "loner"]);

    let game = skit.game(&["able move 3,0"]);
    let told = game.history().flat_map(|(_, report)| report.told(Side::Allies));
    assert_eq!(told.filter(|event| matches!(event, Event::Alerted { .. })).count(), 1, "the hidden mate stays hidden");
}

#[test]
fn gunfire_alerts_those_who_hear_it() {
    let earshot = rules().item("rifle").unwrap().noise() as i32;
    let skit = Skit::on(&format!("..#{}", ".".repeat(40)))
        .ally("able", [0, 0], "")
        .enemy("fritz", [1, 0], "")
        .enemy("near", [earshot, 0], "calm = true")
        .enemy("far", [earshot + 1, 0], "calm = true");
    assert_eq!(still_calm(&skit, &["end"]), ["near", "far"]);
    assert_eq!(still_calm(&skit, &["able shoot fritz"]), ["far"]);
}

#[test]
fn an_attack_alerts_the_victims_group_even_when_it_kills() {
    let skit = Skit::on(&format!(".#{}", ".".repeat(60)))
        .ally("able", [0, 0], "")
        .enemy("victim", [3, 0], "calm = true; group = 'farm'; health = 1")
        .enemy("mate", [60, 0], "calm = true; group = 'farm'")
        .enemy("other", [59, 0], "calm = true");
    assert!(!still_calm(&skit, &["able grenade 3,0"]).contains(&"mate".into()));
    assert!(still_calm(&skit, &["able grenade 3,0"]).contains(&"other".into()));
}
