//! What the side's vehicles need of the rest of it: a clear road, and the enemies who could wreck them shot first.

use super::{Board, Soldier, armour::Menace};
use bocage_rules::{Direction, Tile, Unit, UnitId};

/// So many steps of a vehicle's way are kept clear.
const AHEAD: usize = 5;

impl Board<'_> {
    /// Whether a unit on a tile would stand in the way of another of the side's vehicles.
    pub fn blocks_a_road(&self, unit: &Unit, tile: Tile) -> bool {
        let vehicles = || self.friends.iter().filter(|friend| friend.is_vehicle());
        let roads = self.roads.get_or_init(|| vehicles().map(|it| (it.id(), self.road_of(it))).collect());
        let size = if unit.is_vehicle() { unit.size() as i32 } else { 1 };
        let is_covered = |it: &Tile| {
            it.floor() == tile.floor()
                && [it.x() - tile.x(), it.y() - tile.y()].iter().all(|gap| (0..size).contains(gap))
        };
        roads.iter().any(|(vehicle, road)| *vehicle != unit.id() && road.iter().any(is_covered))
    }

    fn road_of(&self, vehicle: &Unit) -> Vec<Tile> {
        let driver = Soldier::new(self, vehicle);
        let Some(route) = driver.routes.heading() else { return Vec::new() };
        let onward = |at: &Tile| {
            let ways = (0..4).map(|quarters| Direction::turned(vehicle.facing(), quarters));
            ways.map(|way| at.toward(way)).find(|next| route.cost(*next) < route.cost(*at))
        };
        let places = std::iter::successors(onward(&vehicle.at()), onward).take(AHEAD);
        places.flat_map(|at| vehicle.supposing(at, 0).spot().tiles()).collect()
    }

    /// The most that an enemy could do to one of the side's vehicles.
    pub fn menace_of(&self, enemy: UnitId) -> f64 {
        let menaces = self.menaces.get_or_init(|| {
            let vehicles = || self.friends.iter().filter(|friend| friend.is_vehicle());
            let worst = |threat| {
                vehicles().filter_map(|it| Menace::new(self.view, threat, it)).map(|it| it.worst()).reduce(f64::max)
            };
            self.threats.iter().filter_map(|threat| Some((threat.enemy.id(), worst(threat)?))).collect()
        });
        menaces.get(&enemy).copied().unwrap_or(0.0)
    }
}
