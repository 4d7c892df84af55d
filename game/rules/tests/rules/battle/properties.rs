use crate::support::{
    play::{battles, play_on, whims},
    seeded,
};
use bocage_rules::{Command, Effect, Event, Game};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use std::collections::BTreeSet;

/// The properties below, and those of knowledge and saves, prove little about an action that is never drawn.
#[test]
fn random_play_uses_the_squads_actions_and_ends_battles() {
    let mut runner = TestRunner::new(seeded(1));
    let mut draw = || (battles(), whims(80)).new_tree(&mut runner).unwrap().current();
    let games: Vec<_> = (0..60).map(|_| draw()).map(|(battle, whims)| play_on(Game::new(battle), &whims)).collect();
    let events = games.iter().flat_map(Game::history).flat_map(|(_, report)| report.events());
    let acted = events.filter_map(|event| if let Event::Acted { action, .. } = event { Some(&**action) } else { None });
    let used: BTreeSet<_> = acted.collect();
    let wanted =
        "grenade heal interact melee move overwatch precision-shot rally reload revive rocket shoot smoke suppress";
    assert!(wanted.split(' ').all(|action| used.contains(action)), "{used:?}");
    assert!(games.iter().any(|game| game.battle().winner().is_some()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_previewed_is_what_is_paid_rolled_and_walked(mut battle in battles(), whims in whims(60)) {
        for whim in whims {
            let (command, view) = (whim.legal(&battle), battle.view(battle.turn()).clone());
            let Ok(report) = battle.execute(&command) else { break };
            let Command::Act { unit, action, target, .. } = command else { continue };
            let (before, after) = (view.unit(unit).unwrap(), battle.unit(unit).unwrap());
            let plan = view.plan(before, view.rules().action(&action).unwrap(), target).unwrap();

            prop_assert!(report.faults().is_empty());
            prop_assert!(!after.is_standing() || after.ap() == before.ap() - plan.ap());
            let rolled = report.events().find_map(|event| match event {
                Event::Shot { shooter, chance, .. } if *shooter == unit => Some(*chance),
                _ => None,
            });
            prop_assert_eq!(rolled, plan.chance().map(|chance| chance.value()));
            if let [Effect::Walk { path, .. }] = plan.certain_effects() {
                let steps = report.events().filter_map(|event| match event {
                    Event::Stepped { to, .. } => Some(*to),
                    _ => None,
                });
                let steps: Vec<_> = steps.collect();
                let surprised = battle.field().changed_props().ne(view.field().changed_props())
                    || battle.units().any(|other| view.unit(other.id()).is_none() && path.contains(&other.at()));
                prop_assert!(steps == *path || path.starts_with(&steps) && (surprised || !after.is_standing()));
            }
        }
    }

    #[test]
    fn a_refused_command_changes_nothing(battle in battles(), whims in whims(60)) {
        let (mut game, mut refused) = (Game::new(battle), 0);
        for whim in whims {
            let before = game.clone();
            if let Err(refusal) = game.execute(whim.wild(before.battle())) {
                prop_assert!(!refusal.is_fault(), "{:?}", refusal);
                prop_assert_eq!(&game, &before);
                refused += 1;
            }
            whim.play(&mut game);
        }
        prop_assert!(refused > 0);
    }

    #[test]
    fn the_same_seed_gives_the_same_battle(battle in battles(), whims in whims(60)) {
        let game = play_on(Game::new(battle.clone()), &whims);
        prop_assert_eq!(&play_on(Game::new(battle), &whims), &game);
        prop_assert_eq!(game.verify(), Ok(()));
    }

    #[test]
    fn one_open_tile_holds_one_standing_unit_in_good_order(battle in battles(), whims in whims(100)) {
        let mut game = Game::new(battle);
        for whim in whims {
            whim.play(&mut game);
            let (battle, mut taken) = (game.battle(), BTreeSet::new());
            prop_assert!(battle.units().all(|unit| unit.is_standing() == (1..=100).contains(&unit.health())));
            for unit in battle.units().filter(|unit| unit.is_standing()) {
                prop_assert!(battle.field().is_open(unit.at()) && taken.insert(unit.at()), "{:?}", unit);
                let capacity = battle.rules().item(unit.weapon().unwrap().kind()).unwrap().capacity();
                prop_assert!(Some(unit.stock("ammo")) <= capacity);
            }
        }
    }
}
