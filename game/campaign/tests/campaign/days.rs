//! What one day does to the next.

use crate::support::*;
use bocage_campaign::{Campaign, Fate, Forecast, Simulation};
use bocage_rules::{Command, Commander, Difficulty, Side, Unit, UnitState};
use std::sync::atomic::{AtomicU32, Ordering};

fn offered(campaign: &Campaign) -> Vec<String> {
    campaign.offers().iter().map(|offer| offer.mission.to_string()).collect()
}

fn enemies(campaign: &Campaign, offer: usize) -> Vec<String> {
    let spawns = campaign.layout(&campaign.offers()[offer]).unwrap().spawns;
    spawns.iter().filter(|spawn| spawn.side == Side::Axis).map(|spawn| spawn.class.to_string()).collect()
}

#[test]
fn a_mission_that_is_passed_over_arms_the_enemy_and_comes_back_changed() {
    let mut campaign = begin(1);
    assert_eq!(offered(&campaign), ["glider", "stick"]);
    win(&mut campaign, 0);
    assert!(campaign.offers().iter().all(|offer| offer.assets.is_empty()));
    assert_eq!(offered(&campaign), ["battery", "village"]);
    win(&mut campaign, 0);
    assert_eq!(*campaign.offers()[0].assets[0], *"patrol", "from the first day's");
    win(&mut campaign, 0);
    assert_eq!(offered(&campaign), ["bridge", "village"]);
    assert_eq!(Vec::from_iter(campaign.offers().iter().map(|offer| offer.is_again)), [false, true]);
    assert!((0..2).all(|offer| enemies(&campaign, offer).contains(&"spotter".into())));
}

#[test]
fn the_harder_offer_pays_more_and_only_a_win_pays() {
    let [mut easier, mut harder, mut lost] = [1; 3].map(begin);
    let is_harder = easier.offers().iter().position(|offer| offer.is_harder).unwrap();
    win(&mut easier, 1 - is_harder);
    win(&mut harder, is_harder);
    give_up(&mut lost, is_harder);
    assert_eq!(
        [&easier, &harder, &lost].map(|it| (it.stores().len(), it.days()[0].experience)),
        [(1, 2), (2, 3), (0, 1)]
    );
}

#[test]
fn experience_is_the_same_for_all_who_went_whatever_they_felled() {
    let mut campaign = begin(1);
    win(&mut campaign, 1);
    let (went, stayed): (Vec<_>, Vec<_>) = campaign.roster().iter().partition(|it| it.record.battles > 0);
    assert!(went.iter().any(|it| it.record.felled > 0) && went.iter().any(|it| it.record.felled == 0));
    assert!(went.len() == 6 && went.iter().all(|it| it.experience == 3 && it.is_tired));
    assert!(stayed.iter().all(|it| it.experience == 0 && !it.is_tired));
}

#[test]
fn a_promotion_is_one_perk_of_two_and_goes_into_battle() {
    let mut campaign = begin(1);
    assert!(campaign.promote(1, 0).is_err());
    fight(&mut campaign, 1, |game| game.battle().units().take(2).all(|unit| unit.health() >= 50));
    campaign.promote(1, 1).unwrap();
    assert!(campaign.promote(1, 0).is_err());
    let other = campaign.squad().map(|(place, _)| place).find(|place| *place != 1).unwrap();
    if !campaign.roster()[1].goes {
        [other, 1].into_iter().for_each(|place| campaign.toggle(place).unwrap());
    }
    let battle = campaign.fight(0).unwrap().battle();
    let perks = Vec::from_iter(battle.units().find(|unit| unit.name() == "Pvt. Novak").unwrap().perks());
    assert!(perks.ends_with(&["long-shot", "tired"]), "{perks:?}");
}

#[test]
fn wounds_keep_a_man_out_the_dead_stay_dead_and_replacements_are_green() {
    let mut campaign = begin(1);
    let mut game = campaign.fight(0).unwrap().clone();
    let (mut enemy, is_down) = (captain("classic"), |unit: &Unit| unit.state() == UnitState::Downed);
    while !game.battle().units().any(is_down) {
        let view = game.battle().view(game.battle().turn());
        game.execute(if view.side() == Side::Axis { enemy.decide(view) } else { Command::EndTurn }).unwrap();
    }
    let mut leader = captain("hard");
    while game.battle().winner().is_none() {
        let view = game.battle().view(game.battle().turn());
        game.execute(if view.side() == Side::Axis { Command::EndTurn } else { leader.decide(view) }).unwrap();
    }
    campaign.follow(&game);
    campaign.finish();
    let hurt = campaign.roster().iter().position(|it| it.wounded_for == 3).unwrap();
    assert_eq!(campaign.toggle(hurt).unwrap_err().id(), "squad-wounded");
    give_up(&mut campaign, 0);
    assert_eq!(campaign.roster()[hurt].wounded_for, 2);

    let mut campaign = begin(1);
    let start = campaign.fight(0).unwrap().start().clone();
    let idle = tempfile::Builder::new().suffix(".toml").tempfile().unwrap();
    std::fs::write(&idle, "version = 1").unwrap();
    let rout = bocage_ai::Simulation::new(start, captain(idle.path().to_str().unwrap()), captain("hard")).unwrap();
    campaign.follow(&rout.game(0));
    campaign.finish();
    assert!(campaign.roster()[..6].iter().all(|it| matches!(it.fate, Fate::Killed(0) | Fate::Captured(0)) && !it.goes));
    assert!(campaign.roster()[10..].len() == 6 && campaign.roster()[10..].iter().all(|it| it.experience == 0));
    assert!(campaign.squad().count() == 6 && campaign.ending().is_none() && campaign.rename(0, "Ghost").is_err());
}

#[test]
fn three_defeats_end_it_and_so_does_the_last() {
    let played = |lost: &[usize]| {
        let mut campaign = begin(1);
        while campaign.ending().is_none() {
            if lost.contains(&campaign.days().len()) { give_up(&mut campaign, 0) } else { win(&mut campaign, 0) }
        }
        assert!(campaign.offers().is_empty() && campaign.fight(0).is_err());
        (campaign.days().len(), campaign.ending().unwrap())
    };
    assert_eq!([&[0, 1][..], &[0, 2, 4], &[9]].map(played), [(10, true), (5, false), (10, false)]);
}

#[test]
fn kit_goes_only_to_one_who_can_use_it_and_a_supply_is_spent() {
    let mut campaign = begin(1);
    win(&mut campaign, 0);
    let of = |class: &str| campaign.squad().find(|(_, it)| *it.class == *class).unwrap().0;
    let (medic, infantry) = (of("medic"), of("infantry"));
    assert!(campaign.change_kit(medic, 1).is_err());
    campaign.change_kit(infantry, 1).unwrap();
    assert!(campaign.stores().is_empty());
    let battle = campaign.fight(0).unwrap().battle();
    assert_eq!(battle.units().find(|unit| unit.class() == "infantry").unwrap().stock("grenades"), 3);
    campaign.finish();
    assert!(campaign.roster().iter().all(|it| it.kit.is_none()) && campaign.stores().is_empty());
}

#[test]
fn a_name_is_only_a_name_and_a_squad_of_one_takes_over_the_levels_lines() {
    let mut campaign = begin(1);
    assert_eq!(["", "x".repeat(17).as_str(), " novak "].map(|name| campaign.rename(0, name).is_err()), [true; 3]);
    campaign.rename(0, "  post ").unwrap();
    (1..6).for_each(|place| campaign.toggle(place).unwrap());
    assert_eq!(campaign.toggle(0).unwrap_err().id(), "squad-empty");
    let view = campaign.fight(0).unwrap().battle().view(Side::Allies);
    assert_eq!((view.standing(Side::Allies).count(), view.speaker(0).unwrap().name()), (1, "Lt. post"));
}

#[test]
fn the_forecast_follows_the_squad_and_leaves_the_real_dice_alone() {
    let odds = |campaign: &Campaign| {
        let forecast = Forecast::start(campaign);
        loop {
            match forecast.odds(1).filter(|odds| odds.is_final) {
                Some(odds) => return odds,
                None => std::thread::sleep(std::time::Duration::from_millis(5)),
            }
        }
    };
    let (mut whole, mut few) = (begin(1), begin(1));
    (2..6).for_each(|place| few.toggle(place).unwrap());
    let [strong, weak] = [&whole, &few].map(odds);
    assert!(strong.wins.interval()[0] > weak.wins.interval()[1] && weak.lost == [2, 2], "{strong:?} {weak:?}");
    assert!(whole.fight(1).unwrap() == begin(1).fight(1).unwrap());
    assert!(whole.game() != begin(2).fight(1).ok());
}

#[test]
fn two_hundred_random_campaigns_end_though_saved_and_loaded_at_every_step() {
    let captains = [captain("easy"), captain("easy")];
    let simulation = Simulation { definition: read(NORMANDY).unwrap(), difficulty: Difficulty::Hard, captains };
    let steps = AtomicU32::new(0);
    let summary = simulation.run(200, 1944, |campaign| {
        steps.fetch_add(1, Ordering::Relaxed);
        assert!(campaign.ending().is_some() || campaign.squad().count() == 6 && campaign.offers().len() == 2);
        *campaign = reloaded(campaign);
    });
    let summary = summary.unwrap();
    assert!(summary.wins.values().sum::<u32>() == 200 && summary.wins.values().all(|wins| *wins > 0), "{summary}");
    assert!(summary.missions.values().all(|mission| mission.played > 0), "{summary}");
    assert_eq!(steps.into_inner(), 4 * summary.battles.played);
    let reloading = |campaign: &mut Campaign| *campaign = reloaded(campaign);
    assert_eq!(simulation.run(4, 7, reloading).unwrap(), simulation.run(4, 7, |_| ()).unwrap());
}
