//! What each soldier did in a battle, for the debrief.

use bocage_rules::{Event, Game, UnitId};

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
        let (mut figures, mut actor) = (Self::default(), None);
        for event in game.history().flat_map(|(_, report)| report.events()) {
            match event {
                Event::Acted { unit, .. } | Event::Reacted { unit, .. } => actor = Some(*unit),
                _ if actor != Some(soldier) => {}
                Event::Shot { hit, .. } => {
                    (figures.shots, figures.hits) = (figures.shots + 1, figures.hits + u32::from(*hit))
                }
                Event::Damaged { unit, amount, .. } if side(*unit) != side(soldier) => figures.damage += amount,
                Event::Fell { unit, .. } if side(*unit) != side(soldier) => figures.felled += 1,
                Event::Healed { amount, .. } | Event::Revived { health: amount, .. } => figures.healing += amount,
                _ => {}
            }
        }
        figures
    }
}
