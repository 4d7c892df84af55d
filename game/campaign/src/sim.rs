//! Whole campaigns with no player: a brain leads each battle, and the choices between them are made by lot.

use crate::{
    campaign::Campaign,
    definition::{CampaignError, Definition, faulty},
};
use bocage_ai::{Captain, Share};
use bocage_rules::{Difficulty, Name, Side, draw};
use rand::RngCore;
use rand_pcg::Pcg32;
use rayon::prelude::*;
use serde::Serialize;
use std::{collections::BTreeMap, fmt, sync::Arc};

/// A defeat on one of so many first days is an early one.
const EARLY_DAYS: usize = 3;

pub struct Simulation {
    pub definition: Arc<Definition>,
    pub difficulty: Difficulty,
    pub captains: [Captain; 2],
}

/// It serialises as `bocage sim --json` shows it.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    pub games: u32,
    pub wins: BTreeMap<&'static str, u32>,
    /// A campaign is never drawn.
    draws: u32,
    pub battles: Tally,
    /// The campaigns that lost one of their first three battles.
    pub early_defeats: Tally,
    pub soldiers_lost: u32,
    pub missions: BTreeMap<Name, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
}

impl Tally {
    fn add(&mut self, is_won: bool) {
        (self.played, self.won) = (self.played + 1, self.won + u32::from(is_won));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} won, {}", self.won, self.played, Share::new(self.won, self.played))
    }
}

impl Simulation {
    /// `on_step` is shown each campaign after each of its choices and battles. The summary is the same on any
    /// number of threads.
    pub fn run(&self, games: u32, seed: u64, on_step: impl Fn(&mut Campaign) + Sync) -> Result<Summary, CampaignError> {
        let seed_of = |game: u32| draw::seeded::<Pcg32>(seed).next_u64().wrapping_add(game.into());
        let played = (0..games).into_par_iter().map(|game| self.play(seed_of(game), &on_step));
        let missions = self.definition.file.mission.keys().map(|id| (id.clone(), Tally::default())).collect();
        let wins = Side::BOTH.map(|side| (side.id(), 0)).into();
        let mut summary = Summary { games, wins, missions, ..Summary::default() };
        for campaign in played.collect::<Result<Vec<_>, _>>()? {
            let is_won = campaign.ending() == Some(true);
            *summary.wins.entry(if is_won { Side::PLAYER } else { Side::PLAYER.opponent() }.id()).or_default() += 1;
            summary.soldiers_lost += campaign.roster().iter().filter(|soldier| !soldier.is_serving()).count() as u32;
            if campaign.days().iter().take(EARLY_DAYS).any(|day| !day.is_won) {
                summary.early_defeats.add(is_won);
            }
            for day in campaign.days() {
                summary.battles.add(day.is_won);
                summary.missions.entry(day.mission.clone()).or_default().add(day.is_won);
            }
        }
        Ok(summary)
    }

    fn play(&self, seed: u64, on_step: &impl Fn(&mut Campaign)) -> Result<Campaign, CampaignError> {
        let mut campaign = Campaign::new(self.definition.clone(), self.difficulty, false, seed);
        let mut dice = draw::seeded::<Pcg32>(!seed);
        let mut lot = |count: usize| draw::below(&mut dice, count as u32) as usize;
        while campaign.ending().is_none() {
            for place in 0..campaign.roster().len() {
                while campaign.promote(place, lot(2)).is_ok() {}
                if campaign.roster()[place].goes && campaign.roster()[place].kit.is_none() {
                    campaign.change_kit(place, lot(campaign.kit_for(place).len()) as i32).ok();
                }
            }
            on_step(&mut campaign);
            let start = campaign.fight(lot(campaign.offers().len()))?.start().clone();
            on_step(&mut campaign);
            let [allies, axis] = self.captains.clone();
            let battle = bocage_ai::Simulation::new(start, allies, axis).map_err(faulty)?;
            campaign.follow(&battle.game(campaign.dice(2)));
            on_step(&mut campaign);
            campaign.finish();
            on_step(&mut campaign);
        }
        Ok(campaign)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let won = self.wins.get(Side::PLAYER.id()).copied().unwrap_or(0);
        writeln!(f, "campaigns: {}", Tally { played: self.games, won })?;
        writeln!(f, "after a defeat in the first {EARLY_DAYS} days: {}", self.early_defeats)?;
        writeln!(f, "battles: {}", self.battles)?;
        write!(f, "soldiers lost: {:.1} a campaign", f64::from(self.soldiers_lost) / f64::from(self.games.max(1)))?;
        self.missions.iter().try_for_each(|(id, tally)| write!(f, "\n  {:12} {tally}", bocage_rules::printable(id)))
    }
}
