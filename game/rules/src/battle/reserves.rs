//! How units join a battle that is under way.

use super::{Event, resolver::Resolver, world::World};
use crate::{Layout, Name, Response, Spawn, Tile, Trigger};

impl World {
    /// The reserves that wait for room, and those that one of some triggers has yet to call.
    pub(super) fn reserves_to_come(&self, counts: impl Fn(&Trigger) -> bool) -> impl Iterator<Item = &Spawn> {
        let (script, fired) = (&self.now.script, &self.now.fired);
        let is_due = move |group: &Name| {
            let call = Response::Reinforce(group.clone());
            let callers = || (0..).zip(&script.triggers).filter(|(_, trigger)| trigger.responses.contains(&call));
            callers().all(|(index, _)| !fired.contains(&index)) && callers().any(|(_, trigger)| counts(trigger))
        };
        let to_come = move |(index, spawn): &(u32, &Spawn)| {
            self.now.waiting.contains(index) || spawn.group.as_ref().is_some_and(&is_due)
        };
        (0..).zip(&script.reserves).filter(to_come).map(|(_, spawn)| spawn)
    }
}

impl Resolver<'_> {
    /// Brings a group's reserves. One who finds no room waits for some.
    pub(super) fn call_reserves(&mut self, group: &Name) {
        let script = self.battle.truth.now.script.clone();
        for (index, spawn) in (0..).zip(&script.reserves).filter(|(_, spawn)| spawn.group.as_ref() == Some(group)) {
            if !self.bring(spawn) {
                self.emit(Event::ReserveWaits { index, waits: true });
            }
        }
    }

    pub(super) fn bring_waiting_reserves(&mut self) {
        for index in self.battle.truth.now.waiting.clone() {
            let script = self.battle.truth.now.script.clone();
            if script.reserves.get(index as usize).is_some_and(|spawn| self.bring(spawn)) {
                self.emit(Event::ReserveWaits { index, waits: false });
                self.settle();
            }
        }
    }

    /// Adds a unit on its tile, or the nearest free one, and says whether there was any.
    pub(super) fn bring(&mut self, spawn: &Spawn) -> bool {
        let place = self.nearest_free(spawn.at, None).or_else(|| self.free_beyond_doors(spawn.at));
        let Some(at) = place.filter(|_| self.battle.truth.now.units.len() < Layout::MAX_UNITS) else { return false };
        self.emit(Event::Appeared { unit: self.battle.truth.recruit(&Spawn { at, ..spawn.clone() }) });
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
