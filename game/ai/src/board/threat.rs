//! What an enemy could do next turn by walking once and taking a plain shot.

use bocage_rules::{Aim, Role, Target, Tile, Unit, View};
use std::cell::{Cell, OnceCell};

/// The tag of a status whose bearer is ready to react.
const STANCE: &str = "stance";

pub struct Threat<'a> {
    view: &'a View,
    pub enemy: &'a Unit,
    /// The rounds since it was seen, if it is out of sight.
    pub age: Option<u32>,
    arms: OnceCell<Option<Arms>>,
}

struct Arms {
    range: u32,
    damage: f64,
    /// What the enemy's statuses add to its chance.
    handicap: f64,
    /// The distance to the furthest tile that it can shoot from.
    stride: u32,
    /// The square that reaches `radius` tiles from the enemy each way, on the lowest `floors`.
    squares: Vec<Square>,
    radius: i32,
    floors: i32,
}

#[derive(Clone, Default)]
struct Square {
    /// Whether the enemy can shoot from here.
    is_post: bool,
    /// Its best chance to hit a unit here, once worked out.
    chance: Cell<Option<f32>>,
}

impl<'a> Threat<'a> {
    pub fn new(view: &'a View, enemy: &'a Unit, age: Option<u32>) -> Self {
        Self { view, enemy, age, arms: OnceCell::new() }
    }

    /// How far to believe in it, for a brain that forgets a sighting over `memory` rounds.
    pub fn credence(&self, memory: u32) -> f64 {
        self.age.map_or(1.0, |age| f64::from(memory.saturating_sub(age)) / (f64::from(memory) + 1.0))
    }

    /// The expected damage of its best shot at a unit on a tile.
    pub fn harm(&self, tile: Tile) -> f64 {
        let centre = self.enemy.at();
        // Spares the walk of an enemy on the far side of a large field.
        if centre.distance(tile) > 2 * self.view.rules().sight_range() {
            return 0.0;
        }
        let Some(arms) = self.arms() else { return 0.0 };
        let Some(square) = arms.square(centre, tile) else {
            return if tile.floor() < arms.floors { 0.0 } else { self.best_chance(arms, tile) * arms.damage };
        };
        let chance = square.chance.get().unwrap_or_else(|| self.best_chance(arms, tile) as f32);
        square.chance.set(Some(chance));
        f64::from(chance) * arms.damage
    }

    pub fn is_beside(&self, tile: Tile) -> bool {
        self.view.field().adjacent(self.enemy.at(), tile)
    }

    /// Whether it is in sight and in a stance, with the tile in its own sight and range.
    pub fn watches(&self, tile: Tile) -> bool {
        let (view, at) = (self.view, self.enemy.at());
        let is_stance = |(id, _)| view.rules().status(id).is_ok_and(|status| status.has_tag(STANCE));
        self.age.is_none()
            && self.enemy.statuses().any(is_stance)
            && self.arms().is_some_and(|arms| at.distance(tile) <= arms.range && view.sees(at, tile))
    }

    fn arms(&self) -> Option<&Arms> {
        self.arms.get_or_init(|| Arms::new(self.view, self.enemy)).as_ref()
    }

    /// Tries posts from the nearest outward, up to the first against which the tile has no cover.
    fn best_chance(&self, arms: &Arms, tile: Tile) -> f64 {
        let (view, centre) = (self.view, self.enemy.at());
        let mut best: f64 = 0.0;
        for distance in centre.distance(tile).saturating_sub(arms.stride).max(1)..=arms.range {
            for post in ring(tile, distance as i32, arms.floors) {
                if arms.square(centre, post).is_some_and(|square| square.is_post) && view.sees(tile, post) {
                    let protection = view.field().protection(tile, post);
                    best = best.max(view.ground_chance(self.enemy.side(), distance, protection) + arms.handicap);
                    if protection.cover().is_none() || protection.is_flanked() {
                        return best.min(1.0);
                    }
                }
            }
        }
        best.min(1.0)
    }
}

impl Arms {
    /// None for an enemy that has no plain shot ready.
    fn new(view: &View, enemy: &Unit) -> Option<Self> {
        let rested = enemy.supposing(enemy.at(), view.rules().action_points());
        let attack = view.action_for(&rested, Role::Attack).filter(|attack| view.ready(&rested, attack).is_ok())?;
        let range = view.range(&rested, attack).unwrap_or(u32::MAX).min(view.rules().sight_range());
        let damage = view.rules().item(enemy.weapon()?.kind()).ok()?.damage().into();
        let probe = view.hit_chance(enemy, enemy, &Aim::default());
        let whole: f64 = probe.terms().map(|(_, value)| value).sum();
        let handicap = whole - view.ground_chance(enemy.side(), 0, probe.protection());

        let walks = view.action_for(&rested, Role::Walk).map(|walk| view.targets(&rested, walk)).unwrap_or_default();
        let posts = walks.iter().filter_map(|target| if let Target::Tile(tile) = target { Some(*tile) } else { None });
        let posts = posts.chain([enemy.at()]);
        let stride = posts.clone().map(|post| post.distance(enemy.at())).max().unwrap_or(0);
        let (radius, floors) = ((stride + range) as i32, posts.clone().map(Tile::floor).max().unwrap_or(0) + 1);
        let squares = vec![Square::default(); ((2 * radius + 1).pow(2) * floors) as usize];
        let mut arms = Self { range, damage, handicap, stride, squares, radius, floors };
        for post in posts {
            let index = arms.index(enemy.at(), post)?;
            arms.squares.get_mut(index)?.is_post = true;
        }
        Some(arms)
    }

    #[inline]
    fn index(&self, centre: Tile, tile: Tile) -> Option<usize> {
        let (dx, dy, side) = (tile.x() - centre.x(), tile.y() - centre.y(), 2 * self.radius + 1);
        let inside = dx.abs() + dy.abs() <= self.radius;
        inside.then(|| ((tile.floor() * side + dy + self.radius) * side + dx + self.radius) as usize)
    }

    fn square(&self, centre: Tile, tile: Tile) -> Option<&Square> {
        self.squares.get(self.index(centre, tile)?)
    }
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
