//! What has changed since the sides last looked round, so that they need look only there.

use super::{Event, Unit, UnitId, Zone, places::UnitSet, world::World};
use crate::{Cue, Side, Tile, field::Bounds};

/// A unit that saw from one tile and now sees from another. `None` is not at all.
struct Move {
    unit: UnitId,
    side: Side,
    ends: [Option<Tile>; 2],
}

#[derive(Default)]
pub(super) struct Changes {
    moves: Vec<Move>,
    /// Where walls or zones have changed.
    terrain: Option<Bounds>,
    marks_have_aged: bool,
}

impl Changes {
    /// To be called before the true world takes an event in.
    pub fn note(&mut self, event: &Event, truth: &World) {
        let mut moved = |unit: &Unit, ends| self.moves.push(Move { unit: unit.id(), side: unit.side(), ends });
        let subject = || event.unit().and_then(|id| truth.unit(id)).into_iter();
        match event {
            Event::Stepped { to, .. } | Event::Displaced { to, .. } => {
                let passengers = subject().flat_map(|vehicle| truth.passengers(vehicle.id()));
                subject().chain(passengers).for_each(|unit| moved(unit, [Some(unit.at()), Some(*to)]));
            }
            Event::Carried { by, .. } => {
                let seat = by.and_then(|by| truth.unit(by)).map(Unit::at);
                subject().filter(|unit| unit.is_standing()).for_each(|unit| moved(unit, [Some(unit.at()), seat]));
            }
            Event::Turned { .. } | Event::Cued { cue: Cue::Face { .. }, .. } => {
                let looks_ahead = |unit: &&Unit| truth.senses(unit.id()).notice.is_some();
                subject().filter(looks_ahead).for_each(|unit| moved(unit, [Some(unit.at()); 2]));
            }
            Event::LampOut { .. } => self.change_terrain(Bounds::EVERYWHERE),
            Event::Fell { .. } => subject().for_each(|unit| moved(unit, [Some(unit.at()), None])),
            Event::Revived { .. } => subject().for_each(|unit| moved(unit, [None, Some(unit.at())])),
            Event::Appeared { unit } => moved(unit, [None, Some(unit.at())]),
            Event::PropChanged { prop, .. } => {
                truth
                    .field
                    .layout()
                    .prop(*prop)
                    .into_iter()
                    .for_each(|prop| self.change_terrain(Bounds::of(prop.spot)));
            }
            Event::PropPlaced { placed, .. } => self.change_terrain(Bounds::of(placed.spot)),
            Event::ZonePlaced { zone } | Event::ZoneRemoved { zone } => self.change_zone(zone, truth),
            Event::TurnBegan { .. } => {
                self.marks_have_aged = true;
                let lifting = truth.now.zones.iter().filter(|zone| zone.turns() <= 1);
                lifting.for_each(|zone| self.change_zone(zone, truth));
            }
            _ => {}
        }
    }

    pub fn change_terrain(&mut self, bounds: Bounds) {
        self.terrain = Some(self.terrain.map_or(bounds, |earlier| earlier.and(bounds)));
    }

    fn change_zone(&mut self, zone: &Zone, truth: &World) {
        self.change_terrain(zone.bounds().grown(truth.light_of(zone).unwrap_or(0).into()));
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.terrain.is_none()
    }

    pub fn clear(&mut self) {
        self.moves.clear();
        (self.terrain, self.marks_have_aged) = (None, false);
    }

    /// Where something may have come into sight or left it.
    pub fn bounds(&self, truth: &World) -> Option<Bounds> {
        let places = self.moves.iter().flat_map(|it| it.ends).flatten().map(|tile| Bounds::around(tile, 0));
        places.chain(self.terrain).reduce(Bounds::and).map(|bounds| in_sight_of(bounds, truth))
    }

    /// The units that have moved, fallen or arrived, and those for whom the terrain may look different.
    pub fn disturbed(&self, truth: &World) -> UnitSet {
        let mut units = UnitSet::default();
        units.extend(self.moves.iter().map(|it| it.unit));
        if let Some(terrain) = self.terrain {
            units.extend(truth.near(in_sight_of(terrain, truth)).map(Unit::id));
        }
        units
    }

    /// The units that may have come to see an opponent or be seen by one, or ceased to.
    pub fn exposed(&self, truth: &World) -> UnitSet {
        let mut units = self.disturbed(truth);
        for Move { unit: mover, side, ends } in &self.moves {
            let Some(bounds) = ends.iter().flatten().map(|tile| Bounds::around(*tile, 0)).reduce(Bounds::and) else {
                continue;
            };
            let is_large = truth.unit(*mover).is_some_and(|mover| mover.extent > 0);
            let is_calm = |id| truth.senses(id).notice.is_some();
            if truth.unit(*mover).is_some_and(|mover| !mover.is_standing()) {
                units.extend(
                    truth.side_near(*side, bounds.grown(truth.far_sight)).map(Unit::id).filter(|id| is_calm(*id)),
                );
            }
            for unit in truth.side_near(side.opponent(), bounds.grown(truth.far_sight)) {
                if is_large || unit.extent > 0 || truth.is_night() || is_calm(*mover) || is_calm(unit.id()) {
                    units.insert(unit.id());
                    continue;
                }
                // Lines are mutual, and what is seen from a tile where someone has stayed is mostly known already.
                let [near, far] = [u32::min, u32::max].map(|pick| pick(truth.sight(*mover), truth.sight(unit.id())));
                let [before, after] = ends.map(|eye| {
                    let seen = eye.filter(|eye| truth.unit_sees(unit.at(), far, *eye));
                    seen.map(|eye| eye.distance(unit.at()) <= near)
                });
                units.extend((before != after).then_some(unit.id()));
            }
        }
        units
    }

    /// The units in a side's world whose places it may have just searched.
    pub fn searched(&self, side: Side, known: &World) -> UnitSet {
        let arrivals = self.moves.iter().filter(|it| it.side == side).filter_map(|it| it.ends[1]);
        let close = arrivals.map(|tile| Bounds::around(tile, known.rules.search_range()));
        let mut units = UnitSet::default();
        let wide = self.marks_have_aged.then_some(Bounds::EVERYWHERE).or(self.terrain);
        for bounds in close.chain(wide.map(|wide| in_sight_of(wide, known))) {
            units.extend(known.side_near(side.opponent(), bounds).map(Unit::id));
        }
        units
    }
}

/// A unit leans a tile further than its range, and by the walls a tile beyond that.
fn in_sight_of(bounds: Bounds, world: &World) -> Bounds {
    bounds.grown(world.far_sight).grown(2 + u32::from(world.hulls.largest))
}
