//! What a battle did to one soldier.

use crate::soldier::Record;
use bocage_rules::{Event, Game, Side, UnitId, UnitState};
use bocage_session::Figures;
use serde::{Deserialize, Serialize};

/// A soldier whose health was ever below one of these percentages misses a day for each.
const WOUNDS_BELOW: [u32; 3] = [50, 25, 1];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Toll {
    pub is_killed: bool,
    pub is_captured: bool,
    pub wounded_for: u32,
    pub record: Record,
}

impl Toll {
    /// The downed are brought in from a field that is won, and are taken prisoner on any other.
    pub(crate) fn of(game: &Game, name: &str) -> Self {
        let (battle, view) = (game.battle(), game.start().view(Side::PLAYER));
        let is_he = |unit: &&bocage_rules::Unit| unit.side() == Side::PLAYER && unit.name() == name;
        let Some((start, end)) = view.units().find(is_he).zip(battle.units().find(is_he)) else {
            return Self::default();
        };
        let is_left = end.state() == UnitState::Downed && battle.winner() != Some(Side::PLAYER);
        let (is_killed, is_captured) = (end.state() == UnitState::Dead, is_left || end.state() == UnitState::Captured);
        let (lowest, full) = (lowest_health(game, start.id(), start.health()), view.full_health(start));
        let days = WOUNDS_BELOW.iter().filter(|below| u64::from(lowest) * 100 < u64::from(full) * u64::from(**below));
        let wounded_for = if is_killed || is_captured { 0 } else { days.count() as u32 };
        let Figures { shots, hits, felled, healing, .. } = Figures::of(game, start.id());
        let record = Record { battles: 1, wounds: (wounded_for > 0).into(), shots, hits, felled, healing };
        Self { is_killed, is_captured, wounded_for, record }
    }

    pub fn is_lost(&self) -> bool {
        self.is_killed || self.is_captured
    }
}

fn lowest_health(game: &Game, soldier: UnitId, mut health: u32) -> u32 {
    let mut lowest = health;
    for event in game.history().flat_map(|(_, report)| report.events()) {
        health = match *event {
            Event::Damaged { unit, amount, .. } if unit == soldier => health.saturating_sub(amount),
            Event::Healed { unit, amount, .. } if unit == soldier => health.saturating_add(amount),
            Event::Revived { unit, health, .. } if unit == soldier => health,
            Event::Fell { unit, state: UnitState::Downed, .. } if unit == soldier => 0,
            _ => health,
        };
        lowest = lowest.min(health);
    }
    lowest
}
