//! Saved campaigns, and what they outlive.

use crate::support::*;
use bocage_campaign::{Campaign, CampaignError, Kept, Slots};
use bocage_rules::{Disk, Rulebook, SaveError};
use std::{fs, sync::Arc};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/campaign-1.campaign");

fn open(bytes: &[u8]) -> Result<Campaign, CampaignError> {
    Campaign::from_save(bytes, &Rulebook::standard().unwrap(), &yard)
}

#[test]
fn a_battle_under_way_is_inside_and_goes_on_with_the_same_dice() {
    let mut campaign = begin(1);
    win(&mut campaign, 1);
    let game = under_way(&mut campaign);
    let mut later = reloaded(&campaign);
    assert!(later.game() == Some(&game) && later.roster() == campaign.roster() && later.days() == campaign.days());
    assert!(later.fight(1).is_err() && later.toggle(0).is_err(), "the choice is made");
}

#[test]
fn any_damage_is_refused() {
    let bytes = begin(1).to_save().unwrap();
    for place in (0..bytes.len()).step_by(97) {
        let mut flipped = bytes.clone();
        flipped[place] ^= 4;
        assert!(
            open(&flipped).is_err() && matches!(open(&bytes[..place]), Err(CampaignError::Save(SaveError::Truncated)))
        );
    }
    let mut newer = bytes;
    newer[8] += 1;
    assert!(matches!(open(&newer), Err(CampaignError::Newer)));
}

#[test]
fn several_are_kept_apart_and_a_damaged_one_has_its_previous_copy() {
    let folder = tempfile::tempdir().unwrap();
    let (slots, mut campaign) = (Slots::new((Arc::new(Disk), folder.path().join("campaigns"))), begin(1));
    for _ in 0..2 {
        slots.save(slots.free_number(), Kept::Latest, &campaign).unwrap();
    }
    slots.save(2, Kept::Checkpoint, &campaign).unwrap();
    give_up(&mut campaign, 0);
    slots.save(2, Kept::Latest, &campaign).unwrap();
    let day = |number, kept| slots.label(number, kept).ok().map(|label| label.day);
    assert_eq!([day(1, Kept::Latest), day(2, Kept::Latest), day(2, Kept::Checkpoint)], [1, 2, 1].map(Some));

    fs::write(folder.path().join("campaigns/2.campaign"), "torn").unwrap();
    assert_eq!(
        Vec::from_iter(slots.list().iter().map(|(number, label)| (*number, label.is_ok()))),
        [(1, true), (2, false)]
    );
    slots.save(2, Kept::Latest, &campaign).unwrap();
    assert_eq!(day(2, Kept::Previous), Some(1), "a damaged file never replaces the previous copy");
    slots.delete(2).unwrap();
    assert_eq!(fs::read_dir(folder.path().join("campaigns")).unwrap().count(), 1);
}

#[test]
fn it_outlives_a_rebalance_and_takes_the_new_numbers() {
    let mut campaign = begin(1);
    win(&mut campaign, 0);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("classes.toml"), "[class.officer]\nstats = { health = 130 }").unwrap();
    let rules = Rulebook::standard().unwrap().with_overrides(folder.path()).unwrap();
    let mut later = Campaign::from_save(&campaign.to_save().unwrap(), &rules, &yard).unwrap();
    assert_eq!(later.roster(), campaign.roster());
    let battle = later.fight(0).unwrap().battle();
    assert_eq!(battle.units().find(|unit| unit.class() == "officer").unwrap().health(), 130);
}

#[test]
fn the_fixture_of_version_1_opens_and_plays_on() {
    let mut campaign = open(&fs::read(FIXTURE).unwrap()).unwrap();
    assert!(campaign.roster()[0].name == "Ñuño" && campaign.days().len() == 2 && campaign.defeats() == 1);
    assert!(campaign.roster().iter().any(|soldier| !soldier.perks.is_empty()) && !campaign.stores().is_empty());
    assert_eq!(campaign.game().unwrap().history().len(), 1);
    campaign.finish();
    win(&mut campaign, 0);
}

#[test]
#[ignore = "a released fixture is never written again"]
fn write_the_fixture() {
    let mut campaign = begin(1944);
    campaign.rename(0, "Ñuño").unwrap();
    win(&mut campaign, 1);
    (0..6).for_each(|place| drop(campaign.promote(place, place % 2)));
    give_up(&mut campaign, 0);
    under_way(&mut campaign);
    fs::write(FIXTURE, campaign.to_save().unwrap()).unwrap();
}
