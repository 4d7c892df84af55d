//! What has changed since the sides last looked round, so that they need look only there.

use super::{Event, Unit, UnitId, places::UnitSet, world::World};
use crate::{Side, Tile, field::Bounds};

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
}

impl Changes {
    /// To be called before the true world takes an event in.
    pub fn note(&mut self, event: &Event, truth: &World) {
        let mut moved = |unit: &Unit, ends| self.moves.push(Move { unit: unit.id(), side: unit.side(), ends });
        let subject = || event.unit().and_then(|id| truth.unit(id)).into_iter();
        match event {
            Event::Stepped { to, .. } | Event::Displaced { to, .. } => {
                subject().for_each(|unit| moved(unit, [Some(unit.at()), Some(*to)]));
            }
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
            Event::ZonePlaced { zone } => self.change_terrain(zone.bounds()),
            // Zones lift, and marks grow old.
            Event::TurnBegan { .. } => self.change_terrain(Bounds::EVERYWHERE),
            _ => {}
        }
    }

    pub fn change_terrain(&mut self, bounds: Bounds) {
        self.terrain = Some(self.terrain.map_or(bounds, |earlier| earlier.and(bounds)));
    }

    pub fn clear(&mut self) {
        self.moves.clear();
        self.terrain = None;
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
        for Move { side, ends, .. } in &self.moves {
            let Some(bounds) = ends.iter().flatten().map(|tile| Bounds::around(*tile, 0)).reduce(Bounds::and) else {
                continue;
            };
            for unit in truth.near(bounds.grown(truth.rules.sight_range())).filter(|unit| unit.side() != *side) {
                let [before, after] = ends.map(|eye| eye.is_some_and(|eye| truth.sees(eye, unit.at())));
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
        for bounds in close.chain(self.terrain.map(|terrain| in_sight_of(terrain, known))) {
            units.extend(known.near(bounds).filter(|unit| unit.side() != side).map(Unit::id));
        }
        units
    }
}

/// A unit leans a tile further than its range, and by the walls a tile beyond that.
fn in_sight_of(bounds: Bounds, world: &World) -> Bounds {
    bounds.grown(world.rules.sight_range()).grown(2)
}
