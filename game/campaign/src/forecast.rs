//! How the squad would fare on each of the day's offers, from battles that a brain leads in the background.

use crate::campaign::Campaign;
use bocage_ai::{Captain, Share, Simulation};
use bocage_content::guard;
use bocage_rules::Side;
use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
};

const TRIALS: u64 = 40;
/// The streams of the day's dice below this one are the real battles'.
const FIRST_STREAM: u64 = 16;

/// Dropping it stops the trials.
pub struct Forecast(Arc<Mutex<Vec<Vec<Trial>>>>);

#[derive(Clone, Copy)]
struct Trial {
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
        let trials = Arc::new(Mutex::new(vec![Vec::new(); campaign.offers().len()]));
        let (campaign, wanted) = (campaign.clone(), Arc::downgrade(&trials));
        // With no thread, or with a brain that fails, the offers go without odds.
        thread::Builder::new()
            .name("forecast".into())
            .spawn(move || guard::catch(|| run(&campaign, &wanted)).ok())
            .ok();
        Self(trials)
    }

    /// From the trials so far.
    pub fn odds(&self, offer: usize) -> Option<Odds> {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let trials = all.get(offer).filter(|trials| !trials.is_empty())?;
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

fn run(campaign: &Campaign, wanted: &Weak<Mutex<Vec<Vec<Trial>>>>) -> Option<()> {
    let simulation = |offer| {
        Simulation::new(campaign.battle(offer, 0).ok()?, Captain::stand_in().ok()?, Captain::new(None).ok()?).ok()
    };
    let simulations = (0..campaign.offers().len()).map(simulation).collect::<Option<Vec<_>>>()?;
    for trial in 0..TRIALS {
        for (offer, simulation) in simulations.iter().enumerate() {
            wanted.upgrade()?;
            let game = simulation.game(campaign.dice(FIRST_STREAM + trial));
            let tolls = campaign.tolls(&game);
            let trial = Trial {
                is_won: game.battle().winner() == Some(Side::PLAYER),
                lost: tolls.iter().filter(|(_, toll)| toll.is_lost()).count() as u32,
                wounded: tolls.iter().filter(|(_, toll)| toll.wounded_for > 0).count() as u32,
            };
            wanted.upgrade()?.lock().ok()?[offer].push(trial);
        }
    }
    Some(())
}
