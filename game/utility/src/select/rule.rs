use super::{Candidate, Selector};

/// The built-in selectors.
///
/// ```
/// use bocage_utility::{Candidate, Rule, Selector};
///
/// let candidates = [Candidate::new(0, 0, 0.25), Candidate::new(1, 0, 0.75)];
/// assert_eq!(Rule::RiskTaker.chances(&candidates), [0.25, 0.75]);
/// assert_eq!(Rule::Highest.chances(&candidates), [0.0, 1.0]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Rule {
    /// The best score; the first in the list on a tie.
    Highest,
    /// The first candidate above the threshold, by order of option and then of the list.
    FirstAbove {
        /// The score to exceed.
        threshold: f64,
    },
    /// Any candidate, with a probability of its score over the total.
    RiskTaker,
    /// Drops zeros, keeps the top rank, drops what is more than a margin below the best, then
    /// picks at random in proportion to score.
    DualUtility {
        /// How far below the best a score may be.
        margin: f64,
        /// Whether the margin is a share of the best score, rather than an amount of score.
        relative: bool,
    },
}

impl Rule {
    /// Every rule, with the settings that it has by default in a brain file.
    pub const ALL: &[Self] = &[
        Self::Highest,
        Self::FirstAbove { threshold: 0.5 },
        Self::RiskTaker,
        Self::DualUtility { margin: 0.1, relative: false },
    ];

    /// Its name in a brain file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Highest => "highest",
            Self::FirstAbove { .. } => "first_above",
            Self::RiskTaker => "risk_taker",
            Self::DualUtility { .. } => "dual_utility",
        }
    }
}

impl Selector for Rule {
    fn weigh(&self, candidates: &[Candidate], weights: &mut [f64]) {
        let live = candidates.iter().zip(weights).filter(|(candidate, _)| candidate.score > 0.0);
        let winner = match *self {
            Self::Highest => live.min_by(|a, b| b.0.score.total_cmp(&a.0.score)),
            Self::FirstAbove { threshold } => live.filter(|(c, _)| c.score > threshold).min_by_key(|(c, _)| c.option),
            Self::RiskTaker => return live.for_each(|(c, weight)| *weight = c.score),
            Self::DualUtility { margin, relative } => {
                let Some(best) = best_of_top_rank(candidates) else {
                    return;
                };
                let margin = margin.max(0.0) * if relative { best.score } else { 1.0 };
                // The slack keeps a score that is exactly the margin below on paper.
                let least = best.score * (1.0 - 1e-12) - margin;
                return live
                    .filter(|(c, _)| c.rank == best.rank && c.score >= least)
                    .for_each(|(c, weight)| *weight = c.score);
            }
        };
        if let Some((_, weight)) = winner {
            *weight = 1.0;
        }
    }
}

fn best_of_top_rank(candidates: &[Candidate]) -> Option<&Candidate> {
    candidates
        .iter()
        .filter(|candidate| candidate.score > 0.0)
        .max_by(|a, b| a.rank.cmp(&b.rank).then(a.score.total_cmp(&b.score)))
}
