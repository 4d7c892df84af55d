//! Picks one proposal for each unit, so that together they make the best turn.

use super::{
    forecast::Forecaster,
    proposal::{Danger, Proposal},
};
use crate::{board::Board, brain::Brain, property::Forecast};

/// How many of the most promising first guesses are improved on.
const CLIMBS: usize = 3;

/// A proposal for each unit.
#[derive(Clone, Default)]
pub struct Turn {
    pub choices: Vec<Proposal>,
    pub forecast: Forecast,
    pub score: f64,
}

struct Climber<'a> {
    brain: &'a Brain,
    options: Vec<usize>,
    forecaster: Forecaster<'a>,
    work_left: &'a mut usize,
}

/// The best turn found. `board` says what the attacks hit; `after` says what could be done in reply.
pub fn best_turn(
    brain: &Brain,
    board: &Board,
    after: &Board,
    mut squad: Vec<Vec<Proposal>>,
    work_left: &mut usize,
) -> Turn {
    let threats = board
        .threats
        .iter()
        .map(|threat| after.threats.iter().find(|later| later.enemy.id() == threat.enemy.id()).unwrap_or(threat));
    let threats: Vec<_> = threats.collect();
    for choice in squad.iter_mut().flatten() {
        choice.dangers = threats.iter().map(|threat| Danger::new(threat, choice)).collect();
    }
    let forecaster = Forecaster::new(board, brain.memory());
    let mut climber =
        Climber { brain, options: brain.turn_options(board.view.rules()).collect(), forecaster, work_left };

    // Changing one choice at a time never finds a kill that takes three, so each enemy gets a guess of its own.
    let mut guesses =
        vec![guess(&squad, |choice| choice.commands.is_empty().into()), guess(&squad, |choice| choice.score)];
    guesses.extend(board.enemies.iter().map(|enemy| {
        guess(&squad, |choice| {
            let hits = choice.hits.iter().filter(|hit| hit.victim == enemy.id());
            choice.score + 2.0 * hits.map(|hit| hit.expected_damage()).sum::<f64>()
        })
    }));
    let mut guesses: Vec<_> = guesses.into_iter().map(|turn| (climber.score(&turn), turn)).collect();
    guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
    guesses.dedup_by(|a, b| a.0 == b.0);

    let peaks = guesses.into_iter().take(CLIMBS).map(|(score, turn)| climber.climb(&squad, score, turn));
    let (score, turn) = peaks.min_by(|a, b| b.0.total_cmp(&a.0)).unwrap_or_default();
    let forecast = climber.forecaster.forecast(&turn).unwrap_or_default();
    Turn { choices: turn.into_iter().cloned().collect(), forecast, score }
}

/// Each unit's most appealing proposal among those whose tile is still free.
fn guess(squad: &[Vec<Proposal>], appeal: impl Fn(&Proposal) -> f64) -> Vec<&Proposal> {
    squad.iter().fold(Vec::new(), |mut turn, proposals| {
        let free = proposals.iter().filter(|choice| turn.iter().all(|other| other.tile != choice.tile));
        let best = free.min_by(|a, b| appeal(b).total_cmp(&appeal(a)));
        turn.extend(best.or(proposals.first()));
        turn
    })
}

impl Climber<'_> {
    fn score(&mut self, turn: &[&Proposal]) -> f64 {
        *self.work_left = self.work_left.saturating_sub(1);
        let Some(forecast) = self.forecaster.forecast(turn) else { return f64::MIN };
        let read = |index| self.brain.catalogue.read_turn(index, &forecast);
        let shared: f64 = self.options.iter().map(|option| self.brain.evaluator.score(*option, read)).sum();
        shared + turn.iter().map(|choice| choice.own_part).sum::<f64>()
    }

    /// Changes one unit's choice at a time, until no change helps or the work is spent.
    fn climb<'p>(
        &mut self,
        squad: &'p [Vec<Proposal>],
        mut best: f64,
        mut turn: Vec<&'p Proposal>,
    ) -> (f64, Vec<&'p Proposal>) {
        let mut unchanged = 0;
        for (member, proposals) in squad.iter().enumerate().cycle() {
            if unchanged == squad.len() || *self.work_left == 0 {
                break;
            }
            unchanged += 1;
            let held = turn[member];
            for proposal in proposals.iter().filter(|proposal| !std::ptr::eq(*proposal, held)) {
                let previous = std::mem::replace(&mut turn[member], proposal);
                match self.score(&turn) {
                    score if score > best => (best, unchanged) = (score, 1),
                    _ => turn[member] = previous,
                }
            }
        }
        (best, turn)
    }
}
