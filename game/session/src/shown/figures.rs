//! What each soldier did in a battle, for the debrief.

use super::event::is_deed;
use bocage_rules::{Event, Game, UnitId, UnitState};

#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    pub shots: u32,
    pub hits: u32,
    /// Damage done to the enemy.
    pub damage: u32,
    pub felled: u32,
    pub healing: u32,
}

impl Figures {
    pub fn of(game: &Game, soldier: UnitId) -> Self {
        let side = |unit| game.battle().unit(unit).map(|unit| unit.side());
        let (mut figures, mut actor, mut previous) = (Self::default(), None, None);
        let mut events = game.history().flat_map(|(_, report)| report.events()).peekable();
        while let Some(event) = events.next() {
            // One who bleeds to death was felled before.
            let is_by_itself = matches!(previous.replace(event), Some(Event::Reacted { .. }));
            match event {
                Event::Acted { unit, .. } | Event::Shot { shooter: unit, .. } => actor = Some(*unit),
                Event::Reacted { unit, .. } if is_deed(events.peek().copied()) => actor = Some(*unit),
                Event::ZoneActed { zone, .. } => actor = zone.laid_by(),
                _ => {}
            }
            match event {
                _ if actor != Some(soldier) => {}
                Event::Shot { hit, .. } => {
                    (figures.shots, figures.hits) = (figures.shots + 1, figures.hits + u32::from(*hit))
                }
                Event::Damaged { unit, amount, .. } if side(*unit) != side(soldier) => figures.damage += amount,
                Event::Fell { unit, state: UnitState::Downed | UnitState::Dead, .. }
                    if side(*unit) != side(soldier) =>
                {
                    figures.felled += u32::from(!is_by_itself)
                }
                Event::Healed { amount, .. } | Event::Revived { health: amount, .. } => figures.healing += amount,
                _ => {}
            }
        }
        figures
    }
}
