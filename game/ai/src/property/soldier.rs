//! Properties of the unit and of its side, which are the same for all its candidates.

use super::{Builtin, Reading, tile::level};
use crate::dice;
use bocage_rules::{Item, Unit};

pub const ALL: &[Builtin] = &[
    Builtin::new("health", [0.0, 100.0], |it| it.soldier.unit.health().into()),
    Builtin::new("ap", [0.0, 4.0], |it| it.soldier.unit.ap().into()),
    Builtin::new("ammo", [0.0, 1.0], ammo),
    Builtin::new("own_cover", [0.0, 2.0], |it| level(it.view().field().best_cover(it.soldier.unit.at()))),
    Builtin::new("worst_wounds", [0.0, 100.0], worst_wounds),
    Builtin::new("seen_enemies", [0.0, 10.0], |it| it.soldier.board.enemies.len() as f64),
    Builtin::new("known_enemies", [0.0, 10.0], |it| it.soldier.board.known_enemies().count() as f64),
    Builtin::new("wary", [0.0, 1.0], |it| (it.soldier.unit.ap() <= 1 && !it.view().is_quiet()).into()),
    Builtin::new("sighting_age", [0.0, 10.0], sighting_age),
    Builtin::new("whim", [0.0, 1.0], |it| dice::roll(it.view().turn_seed(), it.soldier.stream())),
    Builtin::new("squad_whim", [0.0, 1.0], |it| dice::roll(it.view().turn_seed(), 0)),
];

impl Reading<'_, '_> {
    /// What a unit's weapon holds when full, if it holds anything.
    pub(super) fn capacity(&self, unit: &Unit) -> Option<f64> {
        self.view().rules().item(unit.weapon()?.kind()).ok()?.capacity().filter(|full| *full > 0).map(f64::from)
    }
}

fn ammo(it: &Reading) -> f64 {
    it.capacity(it.soldier.unit).map_or(0.0, |full| f64::from(it.soldier.unit.stock(Item::AMMO)) / full)
}

fn worst_wounds(it: &Reading) -> f64 {
    it.soldier.worst_hurt_friend().map_or(0.0, |friend| it.wounds(friend))
}

fn sighting_age(it: &Reading) -> f64 {
    it.soldier.board.threats.iter().map(|threat| threat.age.unwrap_or(0)).min().map_or(f64::MAX, f64::from)
}
