//! Improves a brain's weights by self-play, with the CMA-ES optimiser.
//!
//! Each candidate fights the brain as it was, from both sides. The optimiser is seeded, so a [`Journal`] of the
//! scores so far is all that it takes to go on after a stop.

mod weights;

pub use weights::Change;

use bocage_ai::{Share, Simulation, SoldierBrain};
use bocage_rules::{Battle, Side};
use cmaes::{CMAESOptions, DVector, Mode};
use serde::{Deserialize, Serialize};
use weights::Weights;

const JOURNAL_VERSION: u32 = 1;
const CANDIDATES: u32 = 12;
/// How far weights are first tried from what they are, as a power of e.
const FIRST_STEP: f64 = 0.5;
/// The final check has so many times a candidate's battles.
const CHECK: u32 = 10;
/// What the balance of damage counts for beside the share of wins. It tells close candidates apart sooner.
const DAMAGE: f64 = 1.0;

/// Why a brain was not tuned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TuneError {
    /// The brain, or what was asked of it, is faulty.
    #[error("{0}")]
    Faulty(String),
    /// Whoever asked for it stopped it.
    #[error("stopped")]
    Stopped,
}

fn faulty(cause: impl ToString) -> TuneError {
    TuneError::Faulty(cause.to_string())
}

/// The scores of the candidates that have been tried.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    version: u32,
    /// Of all that the scores depend on.
    checksum: u32,
    /// In millionths, which any way of storing them keeps exactly.
    scores: Vec<i64>,
}

impl Journal {
    /// How many candidates have been tried.
    pub fn tried(&self) -> u32 {
        self.scores.len() as u32
    }
}

/// What to tune, and how hard.
#[non_exhaustive]
pub struct Tuning {
    /// The brain's text.
    pub text: String,
    /// The starts of the battles that are fought. Each should be as good for either side.
    pub grounds: Vec<Battle>,
    /// The properties whose weights are tuned. With none, all are.
    pub properties: Vec<String>,
    /// How many times a dozen candidates are tried.
    pub generations: u32,
    /// For each candidate.
    pub battles: u32,
    /// The same seed gives the same weights.
    pub seed: u64,
}

/// What came of tuning.
#[non_exhaustive]
pub struct Tuned {
    /// The brain's text, with its comments and order kept.
    pub text: String,
    /// The weights that differ.
    pub changes: Vec<Change>,
    /// How it does against the brain as it was, on dice that it was not tuned on.
    pub wins: Share,
    /// Whether that is more than it loses.
    pub is_better: bool,
}

impl Tuning {
    /// Of all the weights, for 20 generations of 40 battles a candidate.
    pub fn new(text: String, grounds: Vec<Battle>) -> Self {
        Self { text, grounds, properties: Vec::new(), generations: 20, battles: 40, seed: 0 }
    }

    /// How many candidates are tried in all.
    pub fn candidates(&self) -> u32 {
        self.generations.saturating_mul(CANDIDATES)
    }

    /// Whether a journal is of this brain, on these grounds, with these settings. It may be of fewer generations.
    pub fn goes_on_from(&self, journal: &Journal) -> bool {
        (journal.version, journal.checksum) == (JOURNAL_VERSION, self.checksum())
    }

    /// Goes on from a journal, if it can. After each candidate, `goes_on` is shown the journal and may stop it.
    pub fn run(&self, journal: Journal, mut goes_on: impl FnMut(&Journal) -> bool) -> Result<Tuned, TuneError> {
        let fresh = Journal { version: JOURNAL_VERSION, checksum: self.checksum(), scores: Vec::new() };
        let mut journal = if self.goes_on_from(&journal) { journal } else { fresh };
        let (rival, sets) = (self.review(&self.text)?, Vec::from_iter(self.grounds.iter().map(|it| it.rules().set())));
        let weights = Weights::of(&self.text, &sets, &self.properties).map_err(faulty)?;
        if weights.count() == 0 {
            return Err(faulty("the brain has no weight to tune"));
        }

        let (mut asked, mut failure) = (0, None);
        let score = |powers: &DVector<f64>| {
            if asked >= journal.tried() && failure.is_none() {
                let text = weights.moved(powers.as_slice()).map_err(faulty);
                match text.and_then(|(text, _)| self.fight(&text, &rival, self.battles, asked / CANDIDATES + 1)) {
                    Ok(fought) => journal.scores.push((fought.score() * 1e6) as i64),
                    Err(error) => failure = Some(error),
                }
                failure = failure.take().or_else(|| (!goes_on(&journal)).then_some(TuneError::Stopped));
            }
            asked += 1;
            // The optimiser ends on a score that is no number.
            journal.scores.get(asked as usize - 1).filter(|_| failure.is_none()).map_or(f64::NAN, |it| *it as f64 / 1e6)
        };
        let options = CMAESOptions::new(vec![0.0; weights.count()], FIRST_STEP).mode(Mode::Maximize).seed(self.seed);
        let options = options.population_size(CANDIDATES as usize).max_generations(self.generations as usize);
        let end = options.build(score).map_err(|error| faulty(format!("{error:?}")))?.run();
        failure.map_or(Ok(()), Err)?;

        // The mean of a generation is far steadier than its luckiest member.
        let (text, changes) = weights.moved(end.final_mean.as_slice()).map_err(faulty)?;
        let Fought { won, lost, all, .. } = self.fight(&text, &rival, self.battles.saturating_mul(CHECK), 0)?;
        Ok(Tuned { text, changes, wins: Share::new(won, all), is_better: won > lost })
    }

    fn review(&self, text: &str) -> Result<SoldierBrain, TuneError> {
        let rules = self.grounds.first().ok_or_else(|| faulty("there is no ground to fight on"))?.rules();
        let lines = |problems: Vec<_>| problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        SoldierBrain::review("tuned", text, rules).map_err(|problems| faulty(lines(problems)))
    }

    /// The candidates of one generation meet the same dice.
    fn fight(&self, text: &str, rival: &SoldierBrain, battles: u32, generation: u32) -> Result<Fought, TuneError> {
        let (brain, mut fought) = (self.review(text)?, Fought::default());
        let each = battles.div_ceil(2 * self.grounds.len() as u32).max(1);
        let bouts = self.grounds.iter().flat_map(|ground| Side::BOTH.map(|side| (ground, side)));
        for (number, (ground, side)) in (0..).zip(bouts) {
            let [allies, axis] = Side::BOTH.map(|own| if own == side { brain.captain() } else { rival.captain() });
            let seed = self.seed.rotate_left(40) ^ (u64::from(generation) << 20 | number);
            let summary = Simulation::new(ground.clone(), allies, axis).map_err(faulty)?.run(each, seed, || ());
            let [dealt, taken] = [side, side.opponent()].map(|it| summary.damage(it).map(|(_, sum)| sum).sum::<u64>());
            (fought.won, fought.lost) = (fought.won + summary.wins(side), fought.lost + summary.wins(side.opponent()));
            (fought.all, fought.dealt, fought.taken) = (fought.all + each, fought.dealt + dealt, fought.taken + taken);
        }
        Ok(fought)
    }

    fn checksum(&self) -> u32 {
        let grounds =
            self.grounds.iter().map(|it| (it.rules().set(), &it.field().layout().mission.id, it.units().count()));
        let all = format!("{:?}", (&self.text, Vec::from_iter(grounds), &self.properties, self.battles, self.seed));
        crc32fast::hash(all.as_bytes())
    }
}

#[derive(Default)]
struct Fought {
    won: u32,
    lost: u32,
    all: u32,
    dealt: u64,
    taken: u64,
}

impl Fought {
    /// A draw is no win, so hiding does not pay.
    fn score(&self) -> f64 {
        let balance = (self.dealt as f64 - self.taken as f64) / (self.dealt + self.taken).max(1) as f64;
        f64::from(self.won) / f64::from(self.all) + DAMAGE * balance
    }
}
