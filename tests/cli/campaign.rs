//! Campaigns on the command line, on the real levels.

use crate::{levels::LEVELS, sandbox::Sandbox};
use bocage_campaign::{Campaign, Definition};
use bocage_rules::{Difficulty, Rulebook, Side};
use std::sync::Arc;

const RAID: &str = r#"
    soldier = [{ name = "Ash", class = "infantry" }]
    mission.farm = { level = "skirmish:7:farm:small" }
    [[day]]
    offers = [["farm"]]"#;

#[test]
fn sim_plays_whole_campaigns_and_counts_each_mission() {
    let summary = Sandbox::new().bocage("sim Campaign:Normandy --games 2 --allies hard --json").json();
    let missions = summary["missions"].as_object().unwrap();
    let played: u64 = missions.values().map(|mission| mission["played"].as_u64().unwrap()).sum();
    assert!(missions.len() >= 14 && (6..=20).contains(&played) && summary["battles"]["played"] == played, "{summary}");
    assert_eq!(["allies", "axis"].map(|side| summary["wins"][side].as_u64().unwrap()).iter().sum::<u64>(), 2);
}

#[test]
fn every_offer_can_be_fought_by_any_size_of_squad_on_any_difficulty() {
    let levels = |id: &str| LEVELS.load(id.as_ref()).map_err(|error| error.to_string());
    let text = include_str!("../../assets/campaigns/normandy.toml").replace("defeats = 3", "defeats = 99");
    let definition = Arc::new(Definition::read("normandy", text, &Rulebook::standard().unwrap(), &levels).unwrap());
    for (difficulty, taken, staying) in [(Difficulty::Easy, 0, 0), (Difficulty::Hard, 1, 5), (Difficulty::Normal, 1, 2)]
    {
        let mut campaign = Campaign::new(definition.clone(), difficulty, false, 0);
        while campaign.ending().is_none() {
            let places = Vec::from_iter(campaign.squad().map(|(place, _)| place).take(staying));
            places.into_iter().for_each(|place| campaign.toggle(place).unwrap());
            let winners = [campaign.clone().fight(1 - taken).unwrap(), campaign.fight(taken).unwrap()]
                .map(|it| it.battle().winner());
            // One man cannot withdraw four.
            assert!(
                winners.iter().all(|winner| winner.is_none_or(|side| side == Side::Axis && staying == 5)),
                "{winners:?}"
            );
            campaign.finish();
        }
    }
}

#[test]
fn a_mod_brings_a_campaign_and_its_save_names_it_once_it_is_gone() {
    let sandbox = Sandbox::new();
    let file = "data/bocage/mods/mine/Campaigns/Raid.toml";
    sandbox.write(file, RAID);
    for subject in ["campaign:normandy", "campaign:mine/raid", file] {
        assert_eq!(sandbox.bocage(&format!("check {subject}")).output(), format!("{subject}: a sound campaign\n"));
    }
    assert_eq!(sandbox.bocage("sim campaign:mine/raid --games 2 --json").json()["missions"]["farm"]["played"], 2);
    sandbox.bocage("check campaign:normandie").assert_refused("the nearest is `normandy`");
    sandbox.bocage("play campaign:normandy --auto").assert_refused("a person leads a campaign");
    sandbox.bocage("sim campaign:normandy --games 1 --rules basic").assert_refused("the rule set `full`");
    sandbox.write(file, RAID.replace("skirmish:7:farm:small", "frad"));
    for subject in [file, "data/bocage/mods/mine"] {
        sandbox.bocage(&format!("check {subject}")).assert_refused("mission `farm`: unknown mission `frad`");
    }

    let levels = |_: &str| LEVELS.load("glider".as_ref()).map_err(|error| error.to_string());
    let text = RAID.replace("skirmish:7:farm:small", "ford");
    let definition = Definition::read("gone/raid", text, &Rulebook::standard().unwrap(), &levels).unwrap();
    sandbox.write("1.campaign", Campaign::new(Arc::new(definition), Difficulty::Normal, false, 0).to_save().unwrap());
    sandbox.bocage("check 1.campaign").assert_refused("needs the mod `gone`");
}
