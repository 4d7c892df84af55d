use super::Context;
use crate::{Cover, Difficulty, ItemKind, Name, Protection, Side, Stat, Unit, UnitId, View, rulebook::Assists};

/// How a kind of shot differs from a plain one.
#[derive(Clone, Debug)]
pub struct Aim {
    distance_scale: f64,
    terms: Vec<(Name, f64)>,
}

impl Default for Aim {
    fn default() -> Self {
        Self { distance_scale: 1.0, terms: Vec::new() }
    }
}

impl Aim {
    /// Multiplies the distance term.
    pub fn scale_distance(self, distance_scale: f64) -> Self {
        Self { distance_scale, ..self }
    }

    /// Adds a term, which the tooltip labels with the message of this id.
    pub fn term(mut self, message: &str, value: f64) -> Self {
        self.terms.push((message.into(), value));
        self
    }
}

/// A chance to hit, with every term behind it. The number shown is the number rolled.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    target: UnitId,
    protection: Protection,
    terms: Vec<(Name, f64)>,
    multiplier: f64,
    /// What it is rounded to one part in.
    parts: f64,
}

impl Chance {
    /// The sum of the terms, times the multiplier, within 0 to 1.
    pub fn value(&self) -> f64 {
        let exact = self.terms.iter().map(|(_, value)| value).sum::<f64>() * self.multiplier;
        // Rounded, so that 0.4308 is reported as that and not as 0.43079999.
        ((exact * self.parts).round() / self.parts).clamp(0.0, 1.0)
    }

    /// Each term that is not zero: the id of its label, and what it adds.
    pub fn terms(&self) -> impl Iterator<Item = (&str, f64)> {
        self.terms.iter().map(|(label, value)| (&**label, *value))
    }

    /// The difficulty's help to the player, or 1.
    pub fn multiplier(&self) -> f64 {
        self.multiplier
    }

    /// The unit shot at.
    pub fn target(&self) -> UnitId {
        self.target
    }

    /// The target's cover against this shot.
    pub fn protection(&self) -> Protection {
        self.protection
    }
}

impl View {
    /// The chance that one unit hits another. Range and sight are not checked.
    pub fn hit_chance(&self, shooter: &Unit, target: &Unit, aim: &Aim) -> Chance {
        let (assists, by_player) = (self.assists(), self.assisted() == Some(shooter.side()));
        let (protection, distance) = (self.protection(target, shooter), shooter.distance(target));
        let weapon = shooter.weapon().and_then(|weapon| self.rules().item(weapon.kind()).ok());
        let core =
            self.ground_terms(shooter.side(), weapon, distance, aim.distance_scale, protection).into_iter().chain([
                ("term-streak", if by_player { f64::from(shooter.misses) * assists.streak } else { 0.0 }),
                ("term-shield", if by_player { 0.0 } else { -f64::from(target.hits_taken) * assists.shield }),
            ]);
        let mut terms = Vec::with_capacity(core.size_hint().0 + aim.terms.len());
        terms.extend(core.filter(|(_, value)| *value != 0.0).map(|(label, value)| (label.into(), value)));
        terms.extend(aim.terms.iter().cloned());
        self.for_each_change(shooter, Stat::AIM, |label, change| terms.push((label(), f64::from(change) / 100.0)));
        for held in self.conditions_on(shooter) {
            terms.push((held.label_id(), held.hooks().chance_to_hit(&Context::new(self, shooter), target)));
        }
        for held in self.conditions_on(target) {
            terms.push((held.label_id(), held.hooks().chance_to_be_hit(&Context::new(self, target), shooter)));
        }
        terms.retain(|(_, value)| *value != 0.0);
        let multiplier = if by_player { assists.multiplier } else { 1.0 };
        let parts = if self.rules().chance_table().whole_percents { 100.0 } else { 1e9 };
        Chance { target: target.id(), protection, terms, multiplier, parts }
    }

    /// The sum of the terms of a side's plain shot that depend on the ground alone, not clamped.
    /// It is far cheaper than [`Self::hit_chance`], for weighing many tiles.
    pub fn ground_chance(&self, shooter: Side, distance: u32, protection: Protection) -> f64 {
        self.ground_terms(shooter, None, distance, 1.0, protection).iter().map(|(_, value)| value).sum()
    }

    /// As [`Self::ground_chance`], with a weapon that may have odds of its own.
    pub fn weapon_chance(&self, shooter: Side, weapon: &ItemKind, distance: u32, protection: Protection) -> f64 {
        self.ground_terms(shooter, Some(weapon), distance, 1.0, protection).iter().map(|(_, value)| value).sum()
    }

    /// With nobody to help, both sides shoot as the computer does on hard.
    fn assists(&self) -> &Assists {
        self.rules().assists(self.assisted().map_or(Difficulty::Hard, |_| self.difficulty()))
    }

    fn ground_terms(
        &self,
        side: Side,
        weapon: Option<&ItemKind>,
        distance: u32,
        scale: f64,
        protection: Protection,
    ) -> [(&'static str, f64); 6] {
        let (table, assists) = (self.rules().chance_table(), self.assists());
        let by_player = self.assisted() == Some(side);
        let falloff = if by_player { assists.player_falloff } else { assists.computer_falloff };
        let own = weapon.and_then(|weapon| Some((weapon.best_odds(), weapon.odds(distance)? - weapon.best_odds())));
        let (base, lost) = own.unwrap_or((table.base, -f64::from(distance) * falloff));
        [
            ("term-base", base),
            ("term-distance", lost * scale),
            match if table.flanked_keeps_cover { protection.cover() } else { protection.facing_cover() } {
                None => ("term-no-cover", table.no_cover),
                Some(Cover::Half) => ("term-half-cover", table.half_cover),
                Some(Cover::Full | Cover::Wall) => ("term-full-cover", table.full_cover),
            },
            ("term-flanked", if protection.is_flanked() { table.flanked } else { 0.0 }),
            ("term-height", if protection.is_overlooked() { table.height } else { 0.0 }),
            ("term-multiplier", if by_player { 0.0 } else { assists.computer_aim }),
        ]
    }
}
