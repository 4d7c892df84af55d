//! What a choice of one choice for each unit adds up to, and what the enemy could do in reply.

use super::proposal::Proposal;
use crate::{
    board::{Board, are_bunched, focus, most_caught},
    property::Forecast,
};

/// Makes forecasts on one board, reusing its memory.
pub struct Forecaster<'a> {
    board: &'a Board<'a>,
    /// For each of the board's threats, the chance that it is where it was last seen.
    credences: Vec<f64>,
    /// The same, times the chance that it outlives the turn.
    survivals: Vec<f64>,
    /// Each total of damage that one enemy may take, with its odds.
    totals: Vec<(u32, f64)>,
    /// For each choice, the most units that a blast on its tile could catch.
    caught: Vec<u32>,
}

impl<'a> Forecaster<'a> {
    pub fn new(board: &'a Board<'a>, memory: u32) -> Self {
        let credences = board.threats.iter().map(|threat| threat.credence(memory)).collect();
        Self { board, credences, survivals: Vec::new(), totals: Vec::new(), caught: Vec::new() }
    }

    /// None if two units would end on one tile.
    pub fn forecast(&mut self, turn: &[&Proposal]) -> Option<Forecast> {
        let (mut forecast, spread) = (Forecast::default(), self.board.enemy_spread());
        for (index, choice) in turn.iter().enumerate() {
            for other in turn[..index].iter().filter(|other| are_bunched(other.tile, choice.tile, spread)) {
                (other.tile != choice.tile).then_some(())?;
                forecast.bunching += 1.0;
            }
        }
        for zone in self.board.zones().iter().filter(|zone| turn.iter().any(|choice| zone.spot.contains(choice.tile))) {
            forecast.holding = forecast.holding.max(zone.holding);
            forecast.contesting = forecast.contesting.max(zone.contesting);
        }
        self.add_attacks(turn, &mut forecast);
        self.add_reply(turn, &mut forecast);
        Some(forecast)
    }

    fn add_attacks(&mut self, turn: &[&Proposal], forecast: &mut Forecast) {
        self.survivals.clone_from(&self.credences);
        for (enemy, survival) in self.board.enemies.iter().zip(&mut self.survivals) {
            let (health, totals) = (enemy.health(), &mut self.totals);
            totals.clear();
            totals.push((0, 1.0));
            for choice in turn {
                let hits = || choice.hits.iter().filter(|hit| hit.victim == enemy.id());
                if hits().next().is_none() {
                    continue;
                }
                // From the greatest total down, so that odds which have moved up are not moved again.
                for index in (0..totals.len()).rev() {
                    let (total, odds) = totals[index];
                    for hit in hits() {
                        totals[index].1 -= odds * hit.odds;
                        add_odds(totals, total.saturating_add(hit.amount).min(health), odds * hit.odds);
                    }
                }
            }
            for &(total, odds) in totals.iter().filter(|(total, _)| *total > 0) {
                forecast.damage += odds * f64::from(total);
                forecast.focus += odds * focus(self.board.view.full_health(enemy), health, total);
                if total == health {
                    forecast.kills += odds;
                    *survival -= odds;
                }
            }
        }
    }

    fn add_reply(&mut self, turn: &[&Proposal], forecast: &mut Forecast) {
        self.caught.clear();
        self.caught
            .extend(turn.iter().map(|choice| {
                most_caught(choice.tile, turn.iter().map(|other| other.tile), self.board.enemy_spread())
            }));
        for (threat, survival) in self.survivals.iter().enumerate() {
            let dangers = || turn.iter().map(|choice| choice.dangers[threat]);
            let shot = dangers().map(|danger| danger.shot).fold(0.0, f64::max);
            let blasts = dangers().zip(&self.caught).map(|(danger, caught)| danger.blast * f64::from(*caught));
            forecast.exposure += survival * shot;
            forecast.blast_exposure += survival * (blasts.fold(shot, f64::max) - shot);
            forecast.enemies_beside += survival * f64::from(dangers().any(|danger| danger.is_beside));
        }
        for choice in turn {
            let harms = choice.dangers.iter().map(|danger| danger.shot.max(danger.blast));
            let harm: f64 = harms.zip(&self.survivals).map(|(harm, odds)| harm * odds).sum();
            forecast.peril = forecast.peril.max(harm / f64::from(choice.health));
        }
    }
}

/// Keeps the totals sorted.
fn add_odds(totals: &mut Vec<(u32, f64)>, total: u32, odds: f64) {
    match totals.binary_search_by_key(&total, |(known, _)| *known) {
        Ok(index) => totals[index].1 += odds,
        Err(index) => totals.insert(index, (total, odds)),
    }
}
