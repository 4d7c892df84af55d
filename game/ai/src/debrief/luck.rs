//! Hits and damage, against what the odds promised.

use bocage_rules::Roll;
use serde::Serialize;

/// The sum of some rolls to hit. It serialises as `bocage debrief --json` shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Luck {
    /// How many were rolled.
    pub shots: u32,
    /// How many hit.
    pub hits: u32,
    /// The sum of their chances.
    pub expected_hits: f64,
    /// The health that the hits took.
    pub damage: u32,
    /// The health that each would have taken, by its chance.
    pub expected_damage: f64,
    #[serde(skip)]
    variance: f64,
}

impl Luck {
    /// The damage beyond what the odds promised.
    pub fn surplus(self) -> f64 {
        f64::from(self.damage) - self.expected_damage
    }

    /// How far the dice favoured this side over another, in standard deviations of their damage.
    pub fn against(self, other: Self) -> f64 {
        (self.surplus() - other.surplus()) / (self.variance + other.variance).sqrt().max(1.0)
    }
}

impl<'a> FromIterator<&'a Roll> for Luck {
    fn from_iter<T: IntoIterator<Item = &'a Roll>>(rolls: T) -> Self {
        rolls.into_iter().fold(Self::default(), |sum, roll| Self {
            shots: sum.shots + 1,
            hits: sum.hits + u32::from(roll.hit),
            expected_hits: sum.expected_hits + roll.chance,
            damage: sum.damage.saturating_add(if roll.hit { roll.damage } else { 0 }),
            expected_damage: sum.expected_damage + roll.chance * f64::from(roll.damage),
            variance: sum.variance + roll.chance * (1.0 - roll.chance) * f64::from(roll.damage).powi(2),
        })
    }
}
