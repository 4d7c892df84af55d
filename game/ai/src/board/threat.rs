//! What an enemy could do next turn by walking once and attacking.

use super::{
    arms::{Arms, Gun, Square},
    harm,
};
use bocage_rules::{Stat, Tile, Unit, View};
use std::cell::{Cell, OnceCell};

pub struct Threat<'a> {
    view: &'a View,
    pub enemy: &'a Unit,
    /// The rounds since it was seen, if it is out of sight.
    pub age: Option<u32>,
    arms: OnceCell<Option<Arms>>,
}

impl<'a> Threat<'a> {
    pub fn new(view: &'a View, enemy: &'a Unit, age: Option<u32>) -> Self {
        Self { view, enemy, age, arms: OnceCell::new() }
    }

    /// How far to believe in it, for a brain that forgets a sighting over `memory` rounds.
    pub fn credence(&self, memory: u32) -> f64 {
        self.age.map_or(1.0, |age| f64::from(memory.saturating_sub(age)) / (f64::from(memory) + 1.0))
    }

    /// The expected damage of its best plain shot at a unit on a tile.
    pub fn shot(&self, tile: Tile) -> f64 {
        self.shot_at(tile, false)
    }

    /// As [`Self::shot`], at a unit that may be shown wherever it stands.
    pub fn shot_at(&self, tile: Tile, is_shown: bool) -> f64 {
        let Some((arms @ Arms { gun: Some(gun), .. }, square)) = self.square(tile) else { return 0.0 };
        let is_lit = is_shown || self.view.is_lit(tile);
        let range = || if is_lit { gun.range } else { gun.range.min(self.view.stat(self.enemy, Stat::NIGHT_SIGHT)) };
        let chance = || self.best_chance(arms, gun, range(), tile) as f32;
        f64::from(remembered(&square.shots[usize::from(is_lit)], chance)) * gun.damage
    }

    /// The damage of its blast, if one could reach a tile. Only those aimed along a line of sight are foreseen.
    pub fn blast(&self, tile: Tile) -> f64 {
        let Some((Arms { blast: Some(blast), posts, .. }, square)) = self.square(tile) else { return 0.0 };
        let reaches = |post: &Tile| post.distance(tile) <= blast.range && self.view.sees(tile, *post);
        if remembered(&square.is_blasted, || posts.iter().any(reaches)) { blast.damage } else { 0.0 }
    }

    /// Whether it could lay hands on a soldier who stood on a tile. A vehicle has none.
    pub fn is_beside_tile(&self, tile: Tile) -> bool {
        self.enemy.size() == 1 && self.view.field().adjacent(self.enemy.at(), tile)
    }

    /// As [`Self::is_beside_tile`], for a unit of any size.
    pub fn is_beside(&self, unit: &Unit, tile: Tile) -> bool {
        let is_large = || self.enemy.size() == 1 && self.view.are_beside(&unit.supposing(tile, 0), self.enemy);
        if unit.is_vehicle() { is_large() } else { self.is_beside_tile(tile) }
    }

    /// The tiles that it could attack from.
    pub fn posts(&self) -> &[Tile] {
        self.arms().map_or(&[], |arms| &arms.posts)
    }

    /// Whether it is in sight, and would attack a unit that stepped onto a tile.
    pub fn watches(&self, walker: &Unit, tile: Tile) -> bool {
        let (view, is_watchful) = (self.view, self.view.conditions_on(self.enemy).any(|held| held.is_watchful()));
        let attacks = |walker: Unit| {
            view.reaction_to_step(self.enemy, &walker)
                .is_some_and(|it| harm(view, &it, &walker) > 0.0 || it.chance().is_some())
        };
        self.age.is_none() && is_watchful && attacks(walker.supposing(tile, 0))
    }

    fn arms(&self) -> Option<&Arms> {
        self.arms.get_or_init(|| Arms::new(self.view, self.enemy)).as_ref()
    }

    fn square(&self, tile: Tile) -> Option<(&Arms, &Square)> {
        // Spares the walk of an enemy on the far side of a large field.
        let is_near = self.enemy.at().distance(tile) <= self.view.rules().sight_range().saturating_mul(2);
        let arms = is_near.then(|| self.arms())??;
        Some((arms, arms.square(tile)?))
    }

    /// Tries posts from the nearest outward, up to the first against which the tile has no cover.
    fn best_chance(&self, arms: &Arms, gun: &Gun, range: u32, tile: Tile) -> f64 {
        let (view, centre) = (self.view, self.enemy.at());
        let Some(weapon) = self.enemy.weapon().and_then(|it| view.rules().item(it.kind()).ok()) else { return 0.0 };
        let mut best: f64 = 0.0;
        for distance in centre.distance(tile).saturating_sub(arms.stride).max(1)..=range {
            for post in ring(tile, distance as i32, arms.floors) {
                if arms.square(post).is_some_and(|square| square.is_post) && view.sees(tile, post) {
                    let protection = view.field().protection(tile, post);
                    best = best.max(view.weapon_chance(self.enemy.side(), weapon, distance, protection) + gun.handicap);
                    if protection.cover().is_none() || protection.is_flanked() {
                        return best.min(1.0);
                    }
                }
            }
        }
        best.min(1.0)
    }
}

fn remembered<T: Copy>(cell: &Cell<Option<T>>, find: impl FnOnce() -> T) -> T {
    let value = cell.get().unwrap_or_else(find);
    cell.set(Some(value));
    value
}

/// The tiles of the lowest `floors` at exactly a distance from a tile, but for those straight above or below it.
fn ring(centre: Tile, distance: i32, floors: i32) -> impl Iterator<Item = Tile> {
    (0..floors).flat_map(move |floor| {
        let radius = distance - (floor - centre.floor()).abs();
        let offsets =
            (0..radius).flat_map(move |a| [(a, radius - a), (radius - a, -a), (-a, a - radius), (a - radius, a)]);
        offsets.map(move |(dx, dy)| centre.on_floor(floor).offset(dx, dy))
    })
}
