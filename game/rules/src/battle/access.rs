//! Whether a side can get to an objective.

use super::world::World;
use crate::{Field, Objective, PropState, Reach, Spot, Tile};

/// Where a side can get to, opening doors on the way.
pub(super) struct Access<'a> {
    field: &'a Field,
    reach: Reach,
}

impl<'a> Access<'a> {
    /// With nobody on an open tile, there is none to speak of.
    pub fn of(field: &'a Field, starts: impl Iterator<Item = Tile>) -> Option<Self> {
        let starts: Vec<Tile> = starts.filter(|tile| field.is_open(*tile)).collect();
        (!starts.is_empty()).then(|| Self { field, reach: field.flood(&starts, |_, _| false) })
    }

    pub fn stands_on(&self, tile: Tile) -> bool {
        self.reach.cost(tile).is_some()
    }

    /// A zone that strays from the field is another problem, and may be of any size.
    pub fn enters(&self, zone: Spot) -> bool {
        self.is_stray(zone) || zone.tiles().any(|tile| self.stands_on(tile))
    }

    fn touches(&self, spot: Spot) -> bool {
        let beside = |tile: Tile| {
            let mut neighbours = Spot::tile(tile).grown(1).tiles();
            neighbours.any(|from| self.stands_on(from) && (from == tile || self.field.adjacent(from, tile)))
        };
        self.is_stray(spot) || spot.tiles().any(beside)
    }

    fn is_stray(&self, spot: Spot) -> bool {
        let (first, last) = spot.corners();
        !self.field.contains(first) || !self.field.contains(last)
    }

    pub fn attains(&self, objective: &Objective) -> bool {
        let prop = objective.prop.and_then(|id| self.field.layout().prop(id));
        prop.is_none_or(|prop| self.touches(prop.spot)) && objective.zone.is_none_or(|zone| self.enters(zone))
    }
}

impl Field {
    /// The terrain with all that is destructible destroyed.
    pub(super) fn razed(&self) -> Self {
        let rubble = self.layout().props().filter(|(_, prop)| prop.destructible);
        self.with_prop_states(rubble.map(|(id, _)| (id, PropState::Destroyed)).collect())
    }
}

impl World {
    /// Whether an objective's side can get to it by breaking terrain, and in no other way.
    pub(super) fn needs_breach(&self, objective: &Objective) -> bool {
        let attains = |field: &Field| {
            let living = self.units().filter(|unit| unit.side() == objective.side && !unit.is_out());
            let reserves = self.reserves_in_time(objective).filter(|spawn| spawn.side == objective.side);
            let starts = living.map(|unit| unit.at()).chain(reserves.map(|spawn| spawn.at));
            Access::of(field, starts).map(|access| access.attains(objective))
        };
        self.field.layout().props().any(|(_, prop)| prop.destructible)
            && attains(&self.field) == Some(false)
            && attains(&self.field.razed()) == Some(true)
    }
}
