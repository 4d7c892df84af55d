//! What is lit at night: by lamps, and by zones that give light. Both sides know of all of it.

use super::{Event, View, Zone, resolver::Resolver, world::World};
use crate::{ConditionInfo, Lamp, Spot, Tile, TimeOfDay, layout::Footprint};
use std::collections::BTreeSet;

impl World {
    #[inline]
    pub fn is_night(&self) -> bool {
        self.field.layout().mission.time == TimeOfDay::Night && self.rules.night_sight() > 0
    }

    #[inline]
    pub fn is_in_the_dark(&self, place: Footprint) -> bool {
        self.is_night() && !place.tiles().any(|tile| self.is_shone_on(tile))
    }

    fn is_shone_on(&self, tile: Tile) -> bool {
        let reaches =
            |zone: &Zone, by: u8| zone.tiles().iter().any(|own| Spot::tile(*own).grown(by.into()).contains(tile));
        self.field.lamps_over(tile).iter().any(|lamp| !self.now.lamps_out.contains(lamp))
            || self.now.zones.iter().any(|zone| self.light_of(zone).is_some_and(|by| reaches(zone, by)))
    }

    /// How many tiles beyond its own a zone lights, if it lights any.
    pub fn light_of(&self, zone: &Zone) -> Option<u8> {
        self.is_night().then(|| self.rules.zone(zone.kind()).ok().and_then(ConditionInfo::light))?
    }

    fn lamps(&self) -> impl Iterator<Item = (u32, &Lamp)> {
        (0..)
            .zip(&self.field.layout().lamps)
            .filter(|(index, _)| self.is_night() && !self.now.lamps_out.contains(index))
    }
}

impl Resolver<'_> {
    /// Says whether there was any lamp to put out.
    pub(super) fn put_out(&mut self, is_reached: impl Fn(&World, Tile) -> bool) -> bool {
        let truth = &self.battle.truth;
        let lamps = truth.lamps().filter(|(_, lamp)| !lamp.is_fire && is_reached(truth, lamp.at));
        let lamps: Vec<_> = lamps.map(|(index, _)| index).collect();
        lamps.iter().for_each(|index| self.emit(Event::LampOut { index: *index }));
        !lamps.is_empty()
    }
}

impl View {
    /// Whether it is night, under rules in which that hides things.
    pub fn is_night(&self) -> bool {
        self.world.is_night()
    }

    /// Whether a soldier on a tile is seen as by day. Unless it is night, every tile is lit.
    pub fn is_lit(&self, tile: Tile) -> bool {
        !self.world.is_in_the_dark(Footprint::tile(tile))
    }

    /// The lamps and fires that give light now, with their places in the layout's list.
    pub fn lamps(&self) -> impl Iterator<Item = (u32, &Lamp)> {
        self.world.lamps()
    }

    /// At night, every tile that is lit.
    pub fn lit_tiles(&self) -> BTreeSet<Tile> {
        let by_zones = self.zones().iter().flat_map(|zone| self.tiles_lit_by(zone));
        self.field().lamplit_tiles().filter(|tile| self.is_night() && self.is_lit(*tile)).chain(by_zones).collect()
    }

    /// The tiles that a zone lights, or would.
    pub fn tiles_lit_by(&self, zone: &Zone) -> BTreeSet<Tile> {
        let round = |by: u8| zone.tiles().iter().flat_map(move |own| Spot::tile(*own).grown(by.into()).tiles());
        self.world.light_of(zone).into_iter().flat_map(round).filter(|tile| self.field().contains(*tile)).collect()
    }
}
