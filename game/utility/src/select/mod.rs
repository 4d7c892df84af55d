//! From scores to a choice.

mod rule;
mod selection;

use rand::RngCore;

pub use rule::Rule;
pub use selection::Selection;

/// Caps scores and weights, so that no total of them overflows.
const LARGEST: f64 = 1e200;

/// A scored way to carry out an option. Many may share one option, such as one for each target.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Candidate {
    option: usize,
    rank: i32,
    score: f64,
}

impl Candidate {
    /// A score of NaN becomes 0, and an infinite one becomes merely huge.
    pub fn new(option: usize, rank: i32, score: f64) -> Self {
        let score = if score.is_nan() { 0.0 } else { score.clamp(-LARGEST, LARGEST) };
        Self { option, rank, score }
    }

    /// The same candidate with another score.
    pub fn with_score(self, score: f64) -> Self {
        Self::new(self.option, self.rank, score)
    }

    /// The index of its option in the brain.
    pub fn option(&self) -> usize {
        self.option
    }

    /// Its option's rank.
    pub fn rank(&self) -> i32 {
        self.rank
    }

    /// Its score. At 0 or below it is never picked.
    pub fn score(&self) -> f64 {
        self.score
    }
}

/// Picks one of a list of candidates.
///
/// A selector only says how likely each is, so the odds shown in a tool are the odds played.
///
/// ```
/// use bocage_utility::{Candidate, Selector};
///
/// struct Whim;
///
/// impl Selector for Whim {
///     fn weigh(&self, _candidates: &[Candidate], weights: &mut [f64]) {
///         weights.fill(1.0);
///     }
/// }
///
/// let candidates = [0.9, 0.0, 0.1].map(|score| Candidate::new(0, 0, score));
/// assert_eq!(Whim.chances(&candidates), [0.5, 0.0, 0.5]);
/// ```
pub trait Selector {
    /// Writes each candidate's relative likelihood into `weights`, which starts as one 0 for each.
    fn weigh(&self, candidates: &[Candidate], weights: &mut [f64]);

    /// Each candidate's chance of being picked. They add up to 1, or are all 0 for no choice.
    fn chances(&self, candidates: &[Candidate]) -> Vec<f64> {
        let mut weights = vec![0.0; candidates.len()];
        self.weigh(candidates, &mut weights);
        for (weight, candidate) in weights.iter_mut().zip(candidates) {
            let counts = *weight > 0.0 && candidate.score > 0.0;
            *weight = if counts { weight.min(LARGEST) } else { 0.0 };
        }
        let total: f64 = weights.iter().sum();
        if total > 0.0 {
            weights.iter_mut().for_each(|weight| *weight /= total);
        }
        weights
    }

    /// The index of the candidate picked. It draws exactly one `u64` from `dice`.
    fn select(&self, candidates: &[Candidate], dice: &mut dyn RngCore) -> Option<usize> {
        // Converted here, since `rand` may change its own conversion between versions.
        let mut roll = (dice.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
        let mut picked = None;
        for (index, chance) in self.chances(candidates).into_iter().enumerate() {
            if chance > 0.0 {
                picked = Some(index);
                roll -= chance;
                if roll < 0.0 {
                    break;
                }
            }
        }
        picked
    }
}
