//! How units join a battle that is under way.

use super::{Event, UnitId, resolver::Resolver, world::World};
use crate::{Direction, Layout, Name, Response, Side, Spawn, Tile, Trigger};
use serde::{Deserialize, Serialize};

/// Reserves that both sides have been told of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub(super) group: Name,
    side: Side,
    edge: Direction,
    round: u32,
    /// The side whose turn they come at the start of.
    turn: Side,
    has_come: bool,
}

impl Arrival {
    /// Whose they are.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The edge of the map that they are nearest to.
    pub fn edge(&self) -> Direction {
        self.edge
    }

    /// The round in which they come.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Whether they are on the field.
    pub fn has_come(&self) -> bool {
        self.has_come
    }
}

impl World {
    /// The reserves that wait for room, and those that one of some triggers has yet to call.
    pub(super) fn reserves_to_come(&self, counts: impl Fn(&Trigger) -> bool) -> impl Iterator<Item = &Spawn> {
        let (script, fired) = (&self.now.script, &self.now.fired);
        let is_due = move |group: &Name| {
            let call = Response::Reinforce(group.clone());
            let callers = || (0..).zip(&script.triggers).filter(|(_, trigger)| trigger.responses.contains(&call));
            let is_uncalled =
                || callers().all(|(index, _)| !fired.contains(&index)) && callers().any(|(_, it)| counts(it));
            self.now.arrivals.iter().find(|it| it.group == *group).map_or_else(is_uncalled, |it| !it.has_come)
                || callers().any(|(index, it)| it.repeat > 0 && self.may_fire(index, it) && counts(it))
        };
        let to_come = move |(index, spawn): &(u32, &Spawn)| {
            self.now.waiting.contains(index) || spawn.group.as_ref().is_some_and(&is_due)
        };
        (0..).zip(&script.reserves).filter(to_come).map(|(_, spawn)| spawn)
    }
}

impl Resolver<'_> {
    /// Brings a group's reserves or, under rules that give notice, announces them. They come only once, unless
    /// they are called `again`.
    pub(super) fn call_reserves(&mut self, group: &Name, again: bool) {
        let (truth, notice) = (&self.battle.truth, self.battle.rules().reserve_notice());
        if notice == 0 {
            return self.bring_group(group);
        }
        let first = truth.now.script.reserves.iter().find(|spawn| spawn.group.as_ref() == Some(group));
        let Some(first) =
            first.filter(|_| truth.now.arrivals.iter().all(|it| it.group != *group || again && it.has_come))
        else {
            return;
        };
        let (layout, at) = (truth.field.layout(), first.at);
        let gaps = [at.y(), layout.width() as i32 - 1 - at.x(), layout.depth() as i32 - 1 - at.y(), at.x()];
        let edge = Direction::ALL.into_iter().min_by_key(|edge| gaps[*edge as usize]).unwrap_or(Direction::North);
        let (side, round, turn) = (first.side, truth.now.round.saturating_add(notice), truth.now.turn);
        self.emit(Event::Reserves {
            arrival: Arrival { group: group.clone(), side, edge, round, turn, has_come: false },
        });
    }

    pub(super) fn bring_announced_reserves(&mut self) {
        let now = &self.battle.truth.now;
        let is_due = |it: &&Arrival| !it.has_come && it.round <= now.round && it.turn == now.turn;
        for arrival in now.arrivals.iter().filter(is_due).cloned().collect::<Vec<_>>() {
            self.bring_group(&arrival.group);
            self.emit(Event::Reserves { arrival: Arrival { has_come: true, ..arrival } });
        }
    }

    /// Each waits until there is room for it.
    fn bring_group(&mut self, group: &Name) {
        let script = self.battle.truth.now.script.clone();
        for (index, spawn) in (0..).zip(&script.reserves).filter(|(_, spawn)| spawn.group.as_ref() == Some(group)) {
            if !spawn.aboard && !self.bring_reserve(spawn) {
                self.emit(Event::ReserveWaits { index, waits: true });
            }
        }
    }

    pub(super) fn bring_waiting_reserves(&mut self) {
        for index in self.battle.truth.now.waiting.clone() {
            let script = self.battle.truth.now.script.clone();
            if script.reserves.get(index as usize).is_some_and(|spawn| self.bring_reserve(spawn)) {
                self.emit(Event::ReserveWaits { index, waits: false });
                self.settle();
            }
        }
    }

    /// A vehicle's passengers come with it.
    fn bring_reserve(&mut self, spawn: &Spawn) -> bool {
        let (now, hull) = (&self.battle.truth.now, self.battle.rules().footprint(spawn));
        let (script, vehicle) = (now.script.clone(), UnitId(now.units.len() as u16));
        let has_come = self.bring(spawn);
        let rides = |it: &&Spawn| it.aboard && hull.extent > 0 && it.group == spawn.group && hull.contains(it.at);
        for passenger in script.reserves.iter().filter(rides).filter(|_| has_come) {
            let at = self.battle.unit(vehicle).map_or(spawn.at, |vehicle| vehicle.at());
            let unit = self.battle.truth.recruit(&Spawn { at, ..passenger.clone() });
            self.emit(Event::Appeared { unit: unit.clone() });
            self.emit(Event::Carried { unit: unit.id(), by: Some(vehicle) });
        }
        has_come
    }

    /// Adds a unit on its tile, or the nearest free one, and says whether there was any.
    pub(super) fn bring(&mut self, spawn: &Spawn) -> bool {
        let place = match self.battle.rules().footprint(spawn) {
            hull if hull.extent > 0 => self.nearest_berth(hull, None),
            _ => self.nearest_free(spawn.at, None).or_else(|| self.free_beyond_doors(spawn.at)),
        };
        let Some(at) = place.filter(|_| self.battle.truth.now.units.len() < Layout::MAX_UNITS) else { return false };
        let unit = self.battle.truth.recruit(&Spawn { at, ..spawn.clone() });
        self.emit(Event::Appeared { unit: unit.clone() });
        self.note_entry(unit.id(), None);
        true
    }

    fn free_beyond_doors(&self, tile: Tile) -> Option<Tile> {
        let (truth, mut found) = (&self.battle.truth, None);
        truth.field.flood(&[tile], |tile, _| {
            found = Some(tile).filter(|tile| truth.is_free(*tile, None));
            found.is_some()
        });
        found
    }
}
