//! Picks among whole turns by playing them out. The worse half drops out after each round, but the brain's
//! usual turn stays in, and only one that is clearly better takes its place.

use super::{
    belief::Belief,
    candidate::Candidate,
    play_out::{Attempt, Gain, PlayOut},
};
use crate::{
    brain::{Brain, PlanKeys},
    dice::dice,
};
use bocage_rules::{Battle, UnitId, View};
use rand::RngCore;
use rayon::prelude::*;

const ROUNDS: usize = 3;

/// What one candidate gained in each of its play-outs.
#[derive(Clone, Default)]
pub struct Results(pub Vec<Gain>);

impl Results {
    pub fn mean(&self) -> Gain {
        self.0.iter().fold(Gain::default(), |sum, gain| sum.plus(1.0 / self.0.len() as f64, *gain))
    }

    /// The standard error of the mean's total.
    pub fn error(&self) -> f64 {
        let (mean, count) = (self.mean().total(), self.0.len() as f64);
        let squares: f64 = self.0.iter().map(|gain| (gain.total() - mean).powi(2)).sum();
        (squares / (count - 1.0).max(1.0) / count.max(1.0)).sqrt()
    }

    /// What each play-out gained beyond another candidate's on the same guess and dice.
    pub fn over(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, theirs)| own.plus(-1.0, *theirs)).collect())
    }
}

/// Models of the battle, each with its own guess and its own dice.
pub fn models(view: &View, belief: &Belief, numbers: std::ops::Range<usize>) -> Vec<Battle> {
    let model = |number: usize| {
        let seed = dice(!view.decision_seed(), number as u64).next_u64();
        Battle::guessed(view, seed, &belief.guess(number, seed))
    };
    numbers.into_par_iter().map(model).collect()
}

/// The place of the best candidate, and how each did. All meet the same guesses and dice, whatever thread they are on.
pub fn contest(
    view: &View,
    belief: &Belief,
    (brain, keys): (&Brain, &PlanKeys),
    squad: &[UnitId],
    candidates: &[Candidate],
    play_outs: usize,
) -> (usize, Vec<Results>) {
    let commands: Vec<_> = candidates.iter().map(Candidate::commands).collect();
    let play = |model: &Battle, index: usize| {
        let (Candidate { stance, trial, .. }, [commands, last]) = (&candidates[index], &commands[index]);
        let waits = trial.as_ref().filter(|trial| trial.comes_last).map(|trial| trial.choice.unit);
        let squad: Vec<_> = squad.iter().copied().filter(|unit| Some(*unit) != waits).collect();
        let stance = brain.stances().nth(*stance).unwrap_or(brain);
        PlayOut::run(model, brain, keys, &Attempt { commands, squad: &squad, stance, last })
    };
    let (mut results, mut left) = (vec![Results::default(); candidates.len()], Vec::from_iter(0..candidates.len()));
    for _ in 0..ROUNDS {
        if left.len() < 2 || play_outs == 0 {
            break;
        }
        let played = results[left[0]].0.len();
        let models = models(view, belief, played..played + (play_outs / ROUNDS).div_ceil(left.len()).max(1));
        let games: Vec<_> = left.iter().flat_map(|index| models.iter().map(move |model| (*index, model))).collect();
        let gains: Vec<_> = games.into_par_iter().map(|(index, model)| (index, play(model, index))).collect();
        gains.into_iter().for_each(|(index, gain)| results[index].0.push(gain));
        left[1..].sort_by(|a, b| results[*b].mean().total().total_cmp(&results[*a].mean().total()));
        left.truncate(left.len().div_ceil(2).max(2));
    }
    let is_clear = |index: &usize| {
        let lead = results[*index].over(&results[0]);
        lead.mean().total() > keys.margin + keys.errors * lead.error()
    };
    (left.get(1).copied().filter(is_clear).unwrap_or(0), results)
}
