//! What an enemy has ready to attack with, and where it could walk to first.

use super::sample::{sample, widest_blast};
use bocage_rules::{ActionInfo, Aim, Effect, Role, Stat, Target, TargetKind, Tile, Unit, View};
use std::cell::Cell;

pub struct Arms {
    /// Its plain attack.
    pub gun: Option<Gun>,
    /// The furthest reaching of its attacks on an area.
    pub blast: Option<Blast>,
    /// The tiles that it can attack from.
    pub posts: Vec<Tile>,
    /// The distance to the furthest of them.
    pub stride: u32,
    /// One more than the highest floor that has a post.
    pub floors: i32,
    centre: Tile,
    /// The tiles within `radius` of the enemy, on each floor of the field.
    squares: Vec<Square>,
    radius: i32,
}

pub struct Gun {
    pub range: u32,
    pub damage: f64,
    /// What the enemy's statuses add to its chance.
    pub handicap: f64,
}

pub struct Blast {
    /// The distance to the edge of its furthest blast.
    pub range: u32,
    pub damage: f64,
}

/// What is known of one tile. The cells are filled when first asked for.
#[derive(Clone, Default)]
pub struct Square {
    pub is_post: bool,
    /// Were the tile dark, and were it lit.
    pub shots: [Cell<Option<f32>>; 2],
    pub is_blasted: Cell<Option<bool>>,
}

impl Arms {
    /// None for an enemy that has neither a shot nor a blast ready.
    pub fn new(view: &View, enemy: &Unit) -> Option<Self> {
        let (centre, rested) = (enemy.at(), view.rested(enemy));
        let blasts = view.actions(&rested).filter_map(|action| Blast::new(view, &rested, action));
        let (gun, blast) = (Gun::new(view, &rested), blasts.max_by_key(|blast| blast.range));
        let range = gun.as_ref().map(|gun| gun.range).max(blast.as_ref().map(|blast| blast.range))?;

        let walks = view.action_for(&rested, Role::Walk).map(|walk| view.targets(&rested, walk)).unwrap_or_default();
        let posts = walks.iter().filter_map(|target| if let Target::Tile(tile) = target { Some(*tile) } else { None });
        let posts: Vec<_> = posts.chain([centre]).collect();
        let stride = posts.iter().map(|post| post.distance(centre)).max().unwrap_or(0);
        let (radius, floors) = ((stride + range) as i32, posts.iter().map(|post| post.floor()).max().unwrap_or(0) + 1);
        let squares =
            vec![Square::default(); (2 * radius as usize + 1).pow(2) * view.field().layout().floors() as usize];
        let mut arms = Self { gun, blast, posts: Vec::new(), stride, floors, centre, squares, radius };
        for post in &posts {
            let index = arms.index(*post)?;
            arms.squares.get_mut(index)?.is_post = true;
        }
        Some(Self { posts, ..arms })
    }

    /// None for a tile beyond the enemy's reach.
    #[inline]
    pub fn square(&self, tile: Tile) -> Option<&Square> {
        self.squares.get(self.index(tile)?)
    }

    #[inline]
    fn index(&self, tile: Tile) -> Option<usize> {
        let (dx, dy, side) = (tile.x() - self.centre.x(), tile.y() - self.centre.y(), 2 * self.radius + 1);
        let inside = dx.abs() + dy.abs() <= self.radius;
        inside.then(|| ((tile.floor() * side + dy + self.radius) * side + dx + self.radius) as usize)
    }
}

impl Gun {
    fn new(view: &View, enemy: &Unit) -> Option<Self> {
        let attack = view.action_for(enemy, Role::Attack).filter(|attack| view.ready(enemy, attack).is_ok())?;
        let weapon = view.rules().item(enemy.weapon()?.kind()).ok()?;
        let damage = f64::from(weapon.damage()).max(volley(view, enemy));
        let probe = view.hit_chance(enemy, enemy, &Aim::default());
        let whole: f64 = probe.terms().map(|(_, value)| value).sum();
        let handicap = whole - view.weapon_chance(enemy.side(), weapon, 0, probe.protection());
        Some(Self { range: range(view, enemy, attack), damage, handicap })
    }
}

impl Blast {
    fn new(view: &View, enemy: &Unit, action: &ActionInfo) -> Option<Self> {
        let (area, damage) = widest_blast(&sample(view, enemy, action)?)?;
        let aimed = if area.is_pointed() { 0 } else { range(view, enemy, action) };
        Some(Self { range: aimed + u32::from(area.radius()), damage })
    }
}

/// The most that an enemy's attacks of several rolls do at point-blank range, on average.
fn volley(view: &View, enemy: &Unit) -> f64 {
    let mut others = view.actions(enemy).filter(|it| it.target_kind() == TargetKind::Enemy).peekable();
    let Some(victim) = others.peek().and_then(|_| view.standing(view.side()).find(|it| it.size() == 1)) else {
        return 0.0;
    };
    let close = enemy.supposing(victim.at(), enemy.ap());
    let plans = others.filter_map(|action| view.plan(&close, action, Target::Unit(victim.id())).ok());
    let damage = |(odds, effect): (f64, &Effect)| {
        if let Effect::Damage { amount, .. } = effect { odds * f64::from(*amount) } else { 0.0 }
    };
    plans.filter(|plan| plan.stages().count() > 1).map(|plan| plan.effects().map(damage).sum()).fold(0.0, f64::max)
}

fn range(view: &View, enemy: &Unit, action: &ActionInfo) -> u32 {
    view.range(enemy, action).unwrap_or(u32::MAX).min(view.stat(enemy, Stat::SIGHT))
}
