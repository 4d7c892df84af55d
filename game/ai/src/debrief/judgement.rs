//! Plays each suspect order out beside the brain's own, on what the side knew at the time.

use super::suspect::{Suspect, orders};
use crate::{
    board::Board,
    brain::{Brain, BrainError, PlanKeys, Shelf},
    plan::{Attempt, Belief, PlayOut, Results, models},
};
use bocage_rules::{Command, Difficulty, Game, Side, Unit, View};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const MOST_BLUNDERS: usize = 3;
/// How many orders are played out, and on which guesses. Those that look worst are judged on fresh ones, so that
/// picking them does not flatter the verdict.
const FIRST_LOOK: (usize, Range<usize>) = (24, 0..4);
const SECOND_LOOK: (usize, Range<usize>) = (7, 4..36);
/// Another order is clearly better if it gains so much health, and so many times the error of that figure.
const CLEAR_GAIN: f64 = 35.0;
const CLEAR_ERRORS: f64 = 3.0;

/// A moment at which another order was clearly better.
#[derive(Clone)]
#[non_exhaustive]
pub struct Blunder {
    /// How many commands came before it.
    pub place: usize,
    /// What the side knew.
    pub view: View,
    /// The one or two commands that were given. With none, the turn was ended.
    pub given: Vec<Command>,
    /// Those that were better.
    pub better: Vec<Command>,
    /// By how much, in points of health. A man who falls counts for more than the health that he had.
    pub gain: f64,
    /// Where most of that lies.
    pub cost: Cost,
}

/// A [`Blunder`] less its view, which the game can give back.
#[doc(hidden)]
#[derive(Serialize, Deserialize)]
pub struct PackedBlunder(usize, Vec<Command>, Vec<Command>, f64, Cost);

impl PackedBlunder {
    pub fn of(Blunder { place, given, better, gain, cost, .. }: Blunder) -> Self {
        Self(place, given, better, gain, cost)
    }

    pub fn unpack(self, game: &Game, side: Side) -> Blunder {
        let (Self(place, given, better, gain, cost), mut view) = (self, game.start().view(side).clone());
        game.history().take(place).flat_map(|(_, report)| report.told(side)).for_each(|event| view.apply(event));
        Blunder { place, view, given, better, gain, cost }
    }
}

/// What a blunder cost most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cost {
    /// The side's own health.
    Losses,
    /// Harm that the enemy was spared.
    Damage,
    /// An objective, or the battle.
    Objective,
}

/// Up to three of a side's worst orders, as they came. It gives up, with none, once `goes_on` says no.
pub fn blunders(game: &Game, side: Side, goes_on: impl Fn() -> bool + Sync) -> Result<Vec<Blunder>, BrainError> {
    let (brain, usual) = (Shelf::default().find(Difficulty::Expert.id())?, PlanKeys::default());
    // An objective that is left this turn can mostly be done the next, so only winning or losing by one counts.
    let keys = &PlanKeys { turns: 1, last_word: 1.0, objective: 0.0, ..brain.plan().unwrap_or(&usual).clone() };
    // Nothing is better than a turn that wins.
    let is_won = game.battle().winner() == Some(side) && game.battle().turn() == side;
    let is_winning = |view: &View| is_won && view.round() == game.battle().round();
    let orders = orders(game, side).into_par_iter().filter(|(_, view, _)| goes_on() && !is_winning(view));
    let mut suspects: Vec<_> = orders.filter_map(|(at, view, given)| Suspect::new(&brain, at, view, given)).collect();
    suspects.retain(|suspect| suspect.regret > 0.0);
    suspects.sort_by(|a, b| b.regret.total_cmp(&a.regret));

    let rest_of_turn = |suspect: &Suspect| {
        let later = game.history().skip(suspect.place).map(|(command, _)| command);
        Vec::from_iter(later.take_while(|command| **command != Command::EndTurn).cloned())
    };
    let mut judged: Vec<_> = suspects.into_iter().map(|suspect| (suspect, Results::default())).collect();
    for (most, guesses) in [FIRST_LOOK, SECOND_LOOK] {
        judged.truncate(most);
        judged.par_iter_mut().for_each(|(it, gains)| {
            *gains = compare(&brain, keys, it, &rest_of_turn(it), guesses.clone(), &goes_on);
        });
        judged.sort_by(|a, b| b.1.mean().total().total_cmp(&a.1.mean().total()));
    }
    let clear = judged.into_iter().filter(|(_, gains)| goes_on() && is_clear(gains)).take(MOST_BLUNDERS);
    let blunders = clear.map(|(Suspect { place, view, given, better, .. }, gains)| {
        let mean = gains.mean();
        let parts = [(mean.own, Cost::Losses), (mean.enemy, Cost::Damage), (mean.objectives, Cost::Objective)];
        let cost = parts.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Cost::Losses, |(_, cost)| cost);
        Blunder { place, view, given, better, gain: mean.total(), cost }
    });
    let mut blunders: Vec<_> = blunders.collect();
    blunders.sort_by_key(|blunder| blunder.place);
    Ok(blunders)
}

/// What the better order gains over the given one, on each guess. The brain finishes the turn after either.
/// An order may be the start of a plan that the brain would not find, so the turn as it was played can excuse it.
fn compare(
    brain: &Brain,
    keys: &PlanKeys,
    Suspect { view, given, better, unit, .. }: &Suspect,
    as_played: &[Command],
    guesses: Range<usize>,
    goes_on: &(impl Fn() -> bool + Sync),
) -> Results {
    let board = Board::new(view);
    let all: Vec<_> = board.friends.iter().copied().map(Unit::id).collect();
    let (after_given, after_better) = if given.is_empty() { (&[][..], &[*unit][..]) } else { (&all[..], &all[..]) };
    let models = models(view, &Belief::new(&board, &board.friends, keys.expects), guesses);
    let play = |commands, squad| {
        let attempt = Attempt { commands, squad, stance: brain, last: &[] };
        Results(models.par_iter().filter(|_| goes_on()).map(|it| PlayOut::run(it, brain, keys, &attempt)).collect())
    };
    let better = play(better, after_better);
    let gains = better.over(&play(given, after_given));
    let is_doubtful = as_played.len() > given.len() && gains.mean().total() > 0.0;
    let excused = is_doubtful.then(|| better.over(&play(as_played, after_given)));
    excused.filter(|it| it.mean().total() < gains.mean().total()).unwrap_or(gains)
}

fn is_clear(gains: &Results) -> bool {
    gains.mean().total() >= CLEAR_GAIN.max(CLEAR_ERRORS * gains.error())
}
