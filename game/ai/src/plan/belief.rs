//! Where the enemies out of sight may be, from what has been seen and heard.

use crate::{board::Board, dice::dice};
use bocage_rules::{Guess, Role, Spawn, Tile, Unit, UnitId, View, Want};
use rand::RngCore;

/// A man who has been out of sight for longer is no further from where he was, since he has turned about.
const MOST_ROUNDS_AWAY: u32 = 2;

pub struct Belief {
    /// Each alert soldier who was last seen somewhere, with the places that he could have gone to unseen.
    wanderers: Vec<(UnitId, Vec<Tile>)>,
    /// Those who have not been met, and where they could be. They keep together.
    strangers: Vec<Spawn>,
    haunts: Vec<Tile>,
    /// The unseen tiles of the zones that the enemy must hold. Half the time, a stranger is on one.
    posts: Vec<Tile>,
}

impl Belief {
    pub fn new(board: &Board, squad: &[&Unit], expects: usize) -> Self {
        let (view, enemy) = (board.view, board.view.side().opponent());
        let is_at_large = |(unit, _): &(&Unit, u32)| unit.is_standing() && !unit.is_calm() && unit.size() == 1;
        let wanderers = view.last_seen().filter(is_at_large).map(|(unit, round)| {
            let rounds = view.round().saturating_sub(round).clamp(1, MOST_ROUNDS_AWAY);
            (unit.id(), unseen_near(view, &[unit.at()], stride(view, unit) * rounds))
        });

        let met = || view.units().chain(view.last_seen().map(|(unit, _)| unit)).filter(|unit| unit.side() == enemy);
        let missing = if view.is_quiet() { 0 } else { expects.saturating_sub(met().count()) };
        let kinds = met().chain(squad.iter().copied()).filter(|unit| !unit.is_vehicle());
        let strangers: Vec<_> = kinds.take(missing).map(|unit| Spawn::new(enemy, unit.class(), unit.at())).collect();

        let walk = squad.first().map_or(0, |unit| stride(view, unit));
        let leads: Vec<_> = board.enemies.iter().map(|unit| unit.at()).chain(board.leads()).collect();
        let mut haunts = if strangers.is_empty() { Vec::new() } else { unseen_near(view, &leads, walk * 3 / 2) };
        // Nobody was on the ground that the side has looked over in this round.
        haunts.retain(|tile| view.last_scouted(*tile).is_none_or(|round| round < view.round()));
        let held = view.wants(view.side()).filter_map(|(objective, want)| match want {
            Want::Hold(zone) if objective.side == enemy => Some(zone.tiles()),
            _ => None,
        });
        let posts = held.flatten().filter(|tile| view.field().is_open(*tile) && !view.in_sight(*tile)).collect();
        Self { wanderers: wanderers.collect(), strangers, haunts, posts }
    }

    /// One way that things may be.
    pub fn guess(&self, number: usize, seed: u64) -> Guess {
        let (mut dice, mut guess) = (dice(seed, 0), Guess::default());
        let mut pick = |tiles: &[Tile]| tiles.get((dice.next_u64() % tiles.len().max(1) as u64) as usize).copied();
        guess.moved = self.wanderers.iter().filter_map(|(id, places)| Some((*id, pick(places)?))).collect();
        let mut post = pick(&self.posts).filter(|_| number.is_multiple_of(2));
        let first = pick(&self.haunts);
        for stranger in &self.strangers {
            let near_first = |first| (0..4).filter_map(|_| pick(&self.haunts)).min_by_key(|it| it.distance(first));
            let Some(at) = post.take().or_else(|| first.and_then(near_first)) else { break };
            let mut stranger = stranger.clone();
            stranger.at = at;
            guess.strangers.push(stranger);
        }
        guess
    }
}

fn stride(view: &View, unit: &Unit) -> u32 {
    let rested = view.rested(unit);
    view.action_for(&rested, Role::Walk).map_or(0, |walk| view.stride(&rested, walk))
}

/// The tiles within a path cost of some places, on which the side would not perceive a soldier.
fn unseen_near(view: &View, places: &[Tile], most: u32) -> Vec<Tile> {
    let mut tiles = Vec::new();
    view.field().flood(places, |tile, cost| {
        tiles.extend((cost <= most && !view.in_sight(tile)).then_some(tile));
        cost > most
    });
    tiles
}
