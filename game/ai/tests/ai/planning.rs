//! How `expert` comes by its plan, and keeps it.

use crate::support::*;
use bocage_ai::Captain;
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

#[test]
fn a_leader_is_told_by_what_he_can_do_though_he_is_recovering() {
    let brain = r#"version = 1
        combine = "sum"
        [[option]]
        name = "shoot"
        actions = ["shoot"]
        considerations = [{ property = "damage", weight = 200 }, { property = "victim_leads", weight = 100 }]"#;
    for (class, keys, victim) in
        [("medic", "", "X"), ("officer", "", "Y"), ("officer", " statuses = { recovering = 5 }", "Y")]
    {
        let further = format!("Y {class} 4,0{keys}");
        let field = battle(&open(6, 2), &["a infantry 0,0", "X infantry 2,1", &further], "");
        let command = captain_of_text(brain).decide(field.view(Side::Allies));
        assert_eq!(order(&field, &command), format!("a shoot {victim}"), "{further}");
    }
}

#[test]
fn play_outs_are_set_for_a_known_rule_set_and_within_the_limit() {
    let expert = include_str!("../../../../assets/brains/expert.toml");
    for (wrong, cause) in [("ful = 1", "`ful`"), ("full = 10001", "the most is 10000")] {
        let is_set = |line: &str| line.starts_with("play_outs_under");
        let wrong = format!("play_outs_under = {{ {wrong} }}");
        let text = Vec::from_iter(expert.lines().map(|line| if is_set(line) { &wrong } else { line })).join("\n");
        let error = Captain::new(brain_file(&text).path().to_str()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
