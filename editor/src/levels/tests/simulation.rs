use super::*;
use crate::levels::simulation::{BATTLES, Report};
use bocage_rules::{Objective, Response, Spawn, Trigger};

fn duel() -> Layout {
    let mut layout = Layout::new(22, 1);
    layout
        .spawns
        .extend([(Side::Allies, 0), (Side::Axis, 21)].map(|(side, x)| Spawn::new(side, "infantry", tile(x, 0))));
    layout.objectives.push(Objective::new("clear", Side::Allies));
    for round in [1, 900] {
        let trigger = layout.triggers.push_mut(Trigger::new("round", Side::Allies));
        (trigger.round, trigger.responses) = (round, vec![Response::Message("Now.".into())]);
    }
    layout
}

#[test]
fn the_report_has_losses_objectives_triggers_and_walks_at_each_difficulty() {
    let mut report = Report::start(&rules(), &duel()).unwrap();
    while report.progress().is_some() {
        std::thread::sleep(std::time::Duration::from_millis(5));
        report.collect();
    }
    assert_eq!(report.tallies.len(), 4);
    for tally in &report.tallies {
        let wins = tally.battles.values().filter(|battle| battle.winner == Some(Side::Allies)).count();
        let fallen: u32 =
            tally.falls().into_iter().filter(|((_, side), _)| *side == Side::Axis).map(|(_, count)| count).sum();
        assert_eq!((tally.battles.len(), fallen as usize, tally.rounds_done(0).len()), (BATTLES as usize, wins, wins));
        assert_eq!([0, 1].map(|trigger| tally.times_fired(trigger)), [BATTLES, 0]);
        assert!(wins > 0 && tally.walks().contains_key(&(tile(1, 0), Side::Allies)));
    }
    let shown = TestTab::of(&duel()).details(Some(&report));
    assert!(shown.contains("T1. on round 1: fired in 100\nT2. on round 900: never fired\nWatch a battle"), "{shown}");
    let (seed, record) = report.tally().battles.last_key_value().unwrap();
    let again = report.simulations[report.shown].game(*seed);
    assert_eq!(
        (again.battle().winner(), again.battle().round()),
        (record.winner, record.rounds),
        "what is watched is what was counted"
    );
}

#[test]
fn a_cancelled_run_keeps_what_it_has_and_gets_no_more() {
    let mut report = Report::start(&rules(), &duel()).unwrap();
    report.cancel();
    report.collect();
    assert!(report.progress().is_none() && report.tallies.iter().all(|tally| tally.battles.is_empty()));
}
