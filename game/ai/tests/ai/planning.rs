//! How `expert` comes by its plan, and keeps it.

use crate::support::*;
use bocage_rules::{Battle, Command, Commander, Side};

/// Both squads, once they have met.
fn in_contact() -> Battle {
    let mut field = skirmish();
    play_turn(&mut field, &mut captain("hard"));
    assert!(field.view(Side::Axis).standing(Side::Allies).count() > 0);
    field
}

#[test]
fn the_number_of_threads_changes_no_decision() {
    let orders = [1, 2, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| play_turn(&mut in_contact(), &mut captain("expert")))
    });
    assert!(orders[0].len() >= 6 && orders.iter().all(|other| *other == orders[0]), "{orders:#?}");
}

#[test]
fn a_plan_is_kept_while_no_new_enemy_turns_up() {
    let units = ["a infantry 0,0", "b infantry 0,2", "X medic 9,0", "Y medic 9,2"];
    let (mut field, mut expert) = (battle("....h..... .......... ....h.....", &units, ""), captain("expert"));
    let mut verdicts = Vec::new();
    while field.turn() == Side::Allies {
        let thoughts = expert.decide_and_explain(field.view(Side::Allies));
        verdicts.extend(thoughts.to_string().lines().find(|line| line.contains("played out")).map(String::from));
        field.execute(thoughts.command()).unwrap();
    }
    assert!(verdicts.len() > 1 && verdicts.iter().all(|later| *later == verdicts[0]), "{verdicts:#?}");
}

#[test]
fn the_first_releases_expert_still_only_climbs() {
    let text = include_str!("../../../../tests/fixtures/brains-1/expert.toml");
    let field = in_contact();
    let [old, new] =
        [captain_of_text(text), captain("expert")].map(|it| it.explain(field.view(Side::Axis)).to_string());
    assert!(old.contains("in a turn that scores") && !old.contains("played out"), "{old}");
    assert!(new.contains("played out"), "{new}");
}

#[test]
fn no_lesser_brain_spends_its_turn_walking_back_to_where_it_began() {
    for (brain, seed) in DIFFICULTIES[..2].iter().flat_map(|brain| (0..6).map(move |seed| (brain, seed))) {
        let (mut field, mut leader) = (reseeded(&skirmish(), seed), captain(brain));
        let mut began = field.clone();
        while field.winner().is_none() && field.round() < 8 {
            let (command, before) = (leader.decide(field.view(field.turn())), field.clone());
            field.execute(&command).unwrap();
            let Command::Act { unit, .. } = command else {
                began = field.clone();
                continue;
            };
            let [first, last, now] = [&began, &before, &field].map(|battle| battle.unit(unit).unwrap().at());
            assert!(now == last || now != first, "{brain}, seed {seed}: {now}");
        }
    }
}
