//! What a choice of one play for each unit adds up to, and what the enemy could do in reply.

use super::proposal::Proposal;
use crate::board::{Board, are_bunched, most_caught};

/// The properties of a whole turn.
#[derive(Clone, Copy, Default)]
pub struct Forecast {
    pub damage: f64,
    pub kills: f64,
    pub focus: f64,
    /// Each surviving enemy shoots once, at whoever is easiest to hit.
    pub exposure: f64,
    /// What the enemies would add to that by using a blast wherever it does more.
    pub blast_exposure: f64,
    /// That of the unit in most peril, were all to attack it.
    pub peril: f64,
    pub enemies_beside: f64,
    pub bunching: f64,
    pub holding: f64,
    pub contesting: f64,
}

/// Damage weighted by how hurt its victim is, so that it counts for more in one place than spread about.
pub fn focus(full_health: u32, health: u32, amount: u32) -> f64 {
    let squared_wounds = |health: u32| f64::from(full_health.saturating_sub(health)).powi(2);
    (squared_wounds(health.saturating_sub(amount)) - squared_wounds(health)) / f64::from(full_health.max(1))
}

/// Makes forecasts on one board, reusing its memory.
pub struct Forecaster<'a> {
    board: &'a Board<'a>,
    /// For each of the board's threats, the chance that it is where it was last seen.
    credences: Vec<f64>,
    /// The same, times the chance that it outlives the turn.
    survivals: Vec<f64>,
    /// Each total of damage that one enemy may take, with its odds.
    totals: Vec<(u32, f64)>,
    /// For each play, the most units that a blast on its tile could catch.
    caught: Vec<u32>,
}

impl<'a> Forecaster<'a> {
    pub fn new(board: &'a Board<'a>, memory: u32) -> Self {
        let credences = board.threats.iter().map(|threat| threat.credence(memory)).collect();
        Self { board, credences, survivals: Vec::new(), totals: Vec::new(), caught: Vec::new() }
    }

    /// None if two units would end on one tile.
    pub fn forecast(&mut self, turn: &[&Proposal]) -> Option<Forecast> {
        let mut forecast = Forecast::default();
        for (index, play) in turn.iter().enumerate() {
            for other in turn[..index].iter().filter(|other| are_bunched(other.tile, play.tile)) {
                (other.tile != play.tile).then_some(())?;
                forecast.bunching += 1.0;
            }
        }
        for stake in self.board.stakes().iter().filter(|stake| turn.iter().any(|play| stake.zone.contains(play.tile))) {
            forecast.holding = forecast.holding.max(stake.holding);
            forecast.contesting = forecast.contesting.max(stake.contesting);
        }
        self.add_attacks(turn, &mut forecast);
        self.add_reply(turn, &mut forecast);
        Some(forecast)
    }

    fn add_attacks(&mut self, turn: &[&Proposal], forecast: &mut Forecast) {
        let full_health = self.board.view.rules().full_health();
        self.survivals.clone_from(&self.credences);
        for (enemy, survival) in self.board.enemies.iter().zip(&mut self.survivals) {
            let (health, totals) = (enemy.health(), &mut self.totals);
            totals.clear();
            totals.push((0, 1.0));
            for play in turn {
                let hits = || play.hits.iter().filter(|hit| hit.victim == enemy.id());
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
                forecast.focus += odds * focus(full_health, health, total);
                if total == health {
                    forecast.kills += odds;
                    *survival -= odds;
                }
            }
        }
    }

    fn add_reply(&mut self, turn: &[&Proposal], forecast: &mut Forecast) {
        self.caught.clear();
        self.caught.extend(turn.iter().map(|play| most_caught(play.tile, turn.iter().map(|other| other.tile))));
        for (threat, survival) in self.survivals.iter().enumerate() {
            let dangers = || turn.iter().map(|play| play.dangers[threat]);
            let shot = dangers().map(|danger| danger.shot).fold(0.0, f64::max);
            let blasts = dangers().zip(&self.caught).map(|(danger, caught)| danger.blast * f64::from(*caught));
            forecast.exposure += survival * shot;
            forecast.blast_exposure += survival * (blasts.fold(shot, f64::max) - shot);
            forecast.enemies_beside += survival * f64::from(dangers().any(|danger| danger.is_beside));
        }
        for play in turn {
            let harms = play.dangers.iter().map(|danger| danger.shot.max(danger.blast));
            let harm: f64 = harms.zip(&self.survivals).map(|(harm, odds)| harm * odds).sum();
            forecast.peril = forecast.peril.max(harm / f64::from(play.health));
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
