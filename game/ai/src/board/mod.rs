//! What is worked out from a view for one decision: who is where, what threatens a tile, and the ways to go.

mod arms;
pub mod kit;
mod objectives;
mod planned;
mod route;
mod soldier;
mod stall;
mod targets;
mod threat;

pub use planned::{Hit, PlannedAction, focus, touched};
pub use route::{Goal, Route};
pub use soldier::Soldier;
pub use stall::STALLED_ROUNDS;
pub use targets::{BESIDE, TargetGroup, reach, target_groups};
pub use threat::Threat;

use bocage_rules::{Area, Objective, Spot, Tile, Unit, UnitState, View, Want};
use objectives::ObjectiveZone;
use stall::Futile;
use std::cell::OnceCell;

pub struct Board<'a> {
    pub view: &'a View,
    /// The side's standing units.
    pub friends: Vec<&'a Unit>,
    /// The standing enemies in sight.
    pub enemies: Vec<&'a Unit>,
    /// Those enemies, then the ones last seen standing.
    pub threats: Vec<Threat<'a>>,
    /// What either side's objectives want of this one.
    wants: Vec<(&'a Objective, Want)>,
    futile: Vec<Futile<'a>>,
    zones: OnceCell<Vec<ObjectiveZone>>,
    can_demolish: OnceCell<bool>,
}

/// Whether one 3×3 blast could catch units on both tiles.
pub fn are_bunched(a: Tile, b: Tile) -> bool {
    a.floor() == b.floor() && a.x().abs_diff(b.x()).max(a.y().abs_diff(b.y())) <= 2
}

/// The most units that one 3×3 blast could catch, if it catches the one on `tile`.
pub fn most_caught(tile: Tile, others: impl Iterator<Item = Tile>) -> u32 {
    let mut caught = [1; 9];
    for other in others.filter(|other| *other != tile && are_bunched(tile, *other)) {
        for (place, count) in (0..).zip(&mut caught) {
            let centre = tile.offset(place % 3 - 1, place / 3 - 1);
            *count += u32::from(centre.x().abs_diff(other.x()).max(centre.y().abs_diff(other.y())) <= 1);
        }
    }
    caught.into_iter().max().unwrap_or(1)
}

impl<'a> Board<'a> {
    pub fn new(view: &'a View) -> Self {
        let enemies: Vec<_> = view.standing(view.side().opponent()).collect();
        let seen = enemies.iter().map(|enemy| Threat::new(view, enemy, None));
        let sightings = view.last_seen().filter(|(enemy, _)| enemy.is_standing());
        let remembered =
            sightings.map(|(enemy, round)| Threat::new(view, enemy, Some(view.round().saturating_sub(round))));
        let threats = seen.chain(remembered).collect();
        let friends = view.standing(view.side()).collect();
        let (wants, futile) = (objectives::wants(view), Futile::recent(view));
        let (zones, can_demolish) = Default::default();
        Self { view, friends, enemies, threats, wants, futile, zones, can_demolish }
    }

    /// The enemies in sight, then those last seen.
    pub fn known_enemies(&self) -> impl Iterator<Item = &'a Unit> {
        self.threats.iter().map(|threat| threat.enemy)
    }

    /// Of the others on a unit's side, the downed included.
    pub fn worst_hurt_friend(&self, unit: &Unit) -> Option<&'a Unit> {
        let others = self.view.units().filter(|other| other.side() == unit.side() && other.id() != unit.id());
        let hurt = others.filter(|other| other.health() < self.view.rules().full_health());
        hurt.filter(|other| other.state() != UnitState::Dead).min_by_key(|other| other.health())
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
