//! What is worked out from a view for one decision: who is where, what threatens a tile, and the ways to go.

mod armour;
mod arms;
mod detours;
mod driver;
mod hazards;
pub mod kit;
mod leaders;
mod objectives;
mod outcomes;
mod planned;
mod rescue;
mod roads;
mod route;
mod sample;
mod soldier;
mod stall;
mod stealth;
mod targets;
mod threat;
mod traffic;

pub use hazards::{condition_worth, harm};
pub use outcomes::later_plans;
pub use planned::{Hit, PlannedAction, focus, is_shown, touched};
pub use route::{Goal, Route};
pub use soldier::Soldier;
pub use stall::STALLED_ROUNDS;
pub use targets::{BESIDE, TargetGroup, reach, target_groups};
pub use threat::Threat;

use bocage_rules::{ActionInfo, Area, Objective, Spot, Tile, Unit, UnitId, View, Want};
use objectives::ObjectiveZone;
use stall::Futile;
use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
};

pub struct Board<'a> {
    pub view: &'a View,
    /// The side's standing units.
    pub friends: Vec<&'a Unit>,
    /// The vehicles among those.
    pub vehicles: Vec<&'a Unit>,
    /// The standing enemies in sight.
    pub enemies: Vec<&'a Unit>,
    /// Those enemies, then the ones last seen standing.
    pub threats: Vec<Threat<'a>>,
    /// What either side's objectives want of this one.
    wants: Vec<(&'a Objective, Want)>,
    futile: Vec<Futile<'a>>,
    zones: OnceCell<Vec<ObjectiveZone>>,
    can_demolish: OnceCell<bool>,
    traffic: OnceCell<BTreeMap<Tile, f64>>,
    aimings: RefCell<Vec<(*const ActionInfo, sample::Aiming)>>,
    spreads: [OnceCell<u32>; 2],
    /// Each of the side's vehicles, with the tiles that it is about to drive over.
    roads: OnceCell<Vec<(UnitId, Vec<Tile>)>>,
    menaces: OnceCell<BTreeMap<UnitId, f64>>,
    leaders: RefCell<BTreeMap<UnitId, bool>>,
}

/// The columns or the rows between two tiles, whichever are more; far, for tiles on different floors.
pub fn gap(a: Tile, b: Tile) -> u32 {
    if a.floor() == b.floor() { a.x().abs_diff(b.x()).max(a.y().abs_diff(b.y())) } else { u32::MAX }
}

/// The tiles up to a radius from one each way, in reading order.
pub fn square_round(centre: Tile, radius: u32) -> impl Iterator<Item = Tile> {
    let reach = radius as i32;
    (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| centre.offset(dx, dy)))
}

/// Whether one blast of a radius could catch units on both tiles.
pub fn are_bunched(a: Tile, b: Tile, radius: u32) -> bool {
    gap(a, b) <= 2 * radius
}

/// The most units that one blast of a radius could catch, if it catches the one on `tile`.
pub fn most_caught(tile: Tile, others: impl Iterator<Item = Tile>, radius: u32) -> u32 {
    let near: Vec<_> = others.filter(|other| *other != tile && are_bunched(tile, *other, radius)).collect();
    let caught = |centre| near.iter().filter(|other| gap(centre, **other) <= radius).count() as u32;
    1 + if near.len() < 2 { near.len() as u32 } else { square_round(tile, radius).map(caught).max().unwrap_or(0) }
}

impl<'a> Board<'a> {
    pub fn new(view: &'a View) -> Self {
        let enemies: Vec<_> = view.standing(view.side().opponent()).collect();
        let seen = enemies.iter().map(|enemy| Threat::new(view, enemy, None));
        let sightings = view.last_seen().filter(|(enemy, _)| enemy.is_standing());
        let remembered =
            sightings.map(|(enemy, round)| Threat::new(view, enemy, Some(view.round().saturating_sub(round))));
        let threats = seen.chain(remembered).collect();
        let friends: Vec<_> = view.standing(view.side()).collect();
        let vehicles = friends.iter().copied().filter(|unit| unit.is_vehicle()).collect();
        let (wants, futile) = (objectives::wants(view), Futile::recent(view));
        let (zones, can_demolish, traffic, aimings, spreads, roads, menaces, leaders) = Default::default();
        Self {
            view,
            friends,
            vehicles,
            enemies,
            threats,
            wants,
            futile,
            zones,
            can_demolish,
            traffic,
            aimings,
            spreads,
            roads,
            menaces,
            leaders,
        }
    }

    /// The enemies in sight, then those last seen.
    pub fn known_enemies(&self) -> impl Iterator<Item = &'a Unit> {
        self.threats.iter().map(|threat| threat.enemy)
    }

    /// Whether no enemy is known to be alert, under rules in which that is worth keeping so.
    pub fn is_unnoticed(&self) -> bool {
        let view = self.view;
        view.rules().notice_range() > 0 && view.is_quiet() && self.known_enemies().all(Unit::is_calm)
    }

    /// The places of the enemies out of sight: where each was last seen, and where any was heard.
    pub fn leads(&self) -> impl Iterator<Item = Tile> {
        let unseen = self.threats.iter().filter(|threat| threat.age.is_some());
        unseen.map(|threat| threat.enemy.at()).chain(self.view.noises().map(|(tile, _)| tile))
    }

    /// How far round its tile the widest blast of a known enemy reaches.
    pub fn enemy_spread(&self) -> u32 {
        self.spread(self.view.side().opponent())
    }

    /// How many enemies in sight stand beside cover that terrain damage would destroy.
    pub fn enemies_uncovered_by(&self, area: Area) -> usize {
        let field = self.view.field();
        let spots = field.props_destroyed_by(area).filter_map(|id| Some(field.layout().prop(id)?.spot));
        let spots: Vec<_> = spots.collect();
        let covers = |spot: &Spot, at: Tile| match spot {
            Spot::Edge(..) => spot.contains(at),
            _ => spot.tiles().any(|tile| tile.distance(at) == 1),
        };
        self.enemies.iter().filter(|enemy| spots.iter().any(|spot| covers(spot, enemy.at()))).count()
    }
}
