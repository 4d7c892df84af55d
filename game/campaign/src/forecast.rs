//! How the squad would fare on each of the day's offers, from battles that a brain leads in the background.

use crate::{campaign::Campaign, toll::Toll};
use bocage_ai::{Captain, Share, Simulation};
use bocage_content::background::{Background, Job, PackedGame};
use bocage_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, iter};

const TRIALS: u64 = 40;
/// The streams of the day's dice below this one are the real battles'.
const FIRST_STREAM: u64 = 16;

/// Dropping it stops the trials.
pub struct Forecast {
    trials: Background<Trials>,
    done: RefCell<Vec<Trial>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Trial {
    offer: usize,
    is_won: bool,
    lost: u32,
    wounded: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub trials: u32,
    pub wins: Share,
    /// The men killed or taken, and the wounded. Four trials in five lie between each pair.
    pub lost: [u32; 2],
    pub wounded: [u32; 2],
    pub is_final: bool,
}

impl Forecast {
    pub fn start(campaign: &Campaign) -> Self {
        let trials = Trials {
            offers: (0..).map_while(|offer| campaign.battle(offer, 0).ok()).map(Game::new).collect(),
            squad: campaign.squad().map(|(_, soldier)| soldier.full_name(campaign.file())).collect(),
            seeds: (0..TRIALS).map(|trial| campaign.dice(FIRST_STREAM + trial)).collect(),
        };
        Self { trials: Background::start(trials), done: RefCell::default() }
    }

    /// From the trials so far. With a brain that fails, the offers go without odds.
    pub fn odds(&self, offer: usize) -> Option<Odds> {
        self.done.borrow_mut().extend(iter::from_fn(|| self.trials.poll()?.ok()));
        let trials = Vec::from_iter(self.done.borrow().iter().copied().filter(|trial| trial.offer == offer));
        trials.first()?;
        let range = |of: fn(&Trial) -> u32| {
            let mut sorted = Vec::from_iter(trials.iter().map(of));
            sorted.sort_unstable();
            [sorted[sorted.len() / 10], sorted[sorted.len() - 1 - sorted.len() / 10]]
        };
        let (count, won) = (trials.len() as u32, trials.iter().filter(|trial| trial.is_won).count() as u32);
        let (lost, wounded) = (range(|trial| trial.lost), range(|trial| trial.wounded));
        Some(Odds { trials: count, wins: Share::new(won, count), lost, wounded, is_final: u64::from(count) == TRIALS })
    }
}

/// Each offer's battle, to be fought with each seed.
pub struct Trials {
    offers: Vec<Game>,
    /// The soldiers' names.
    squad: Vec<String>,
    seeds: Vec<u64>,
}

impl Job for Trials {
    const NAME: &str = "forecast";
    type News = Trial;
    type Packed = (Vec<PackedGame>, Vec<String>, Vec<u64>);

    fn run(self, tell: &dyn Fn(Trial), is_wanted: &(dyn Fn() -> bool + Sync)) -> Result<(), String> {
        let simulation = |it: &Game| Simulation::new(it.start().clone(), Captain::stand_in()?, Captain::new(None)?);
        let simulations: Result<Vec<_>, _> = self.offers.iter().map(simulation).collect();
        let simulations = simulations.map_err(|error| error.to_string())?;
        let all = self.seeds.iter().flat_map(|seed| simulations.iter().enumerate().map(move |it| (it, *seed)));
        for ((offer, simulation), seed) in all.take_while(|_| is_wanted()) {
            let game = simulation.game(seed);
            let tolls = Vec::from_iter(self.squad.iter().map(|name| Toll::of(&game, name)));
            tell(Trial {
                offer,
                is_won: game.battle().winner() == Some(Side::PLAYER),
                lost: tolls.iter().filter(|toll| toll.is_lost()).count() as u32,
                wounded: tolls.iter().filter(|toll| toll.wounded_for > 0).count() as u32,
            });
        }
        Ok(())
    }

    fn pack(self) -> Result<Self::Packed, String> {
        Ok((self.offers.iter().map(PackedGame::of).collect::<Result<_, _>>()?, self.squad, self.seeds))
    }

    fn unpack((offers, squad, seeds): Self::Packed) -> Result<Self, String> {
        Ok(Self { offers: offers.iter().map(PackedGame::game).collect::<Result<_, _>>()?, squad, seeds })
    }
}
