//! Who is told of each event.

use super::{Event, Unit, UnitId, Zone, command::Audience, resolver::Resolver};
use crate::{ConditionInfo, Holder, PropId, Side, Spot, Tile, field::Bounds};
use std::sync::Arc;

impl Resolver<'_> {
    /// Makes an event happen, and tells the sides that could perceive it.
    pub(super) fn emit(&mut self, event: Event) {
        let audience = self.audience(Audience::TRUTH, |side| self.perceives(side, &event));
        self.record(audience, event);
    }

    /// As [`Self::emit`], for a unit that changes tile: the enemy is told if it sees where the unit arrives.
    pub(super) fn emit_move(&mut self, event: Event) {
        let (Event::Stepped { unit, to } | Event::Displaced { unit, to }) = event else { return };
        let Some(mover) = self.battle.unit(unit) else { return };
        let (own, watcher, from) = (mover.side(), mover.side().opponent(), mover.footprint());
        let seen = self.battle.truth.side_sees_body(watcher, self.battle.truth.body(mover).moved(to));
        if seen && self.battle.view(watcher).unit(unit).is_none() {
            let turned = matches!(event, Event::Stepped { .. }).then(|| mover.turned_to(to));
            self.tell(watcher, appearance(&turned.as_ref().unwrap_or(mover).supposing(to, mover.ap())));
        }
        self.record(self.audience(Audience::TRUTH, |side| side == own || seen), event);
        self.note_entry(unit, Some(from));
        self.bring_load(unit, to);
    }

    pub(super) fn tell(&mut self, side: Side, event: Event) {
        self.record(Audience::only(side), event);
    }

    fn audience(&self, base: Audience, told: impl Fn(Side) -> bool) -> Audience {
        Side::BOTH.into_iter().filter(|side| told(*side)).map(Audience::only).fold(base, Audience::and)
    }

    fn record(&mut self, audience: Audience, event: Event) {
        if audience.includes(Audience::TRUTH) {
            self.changes.note(&event, &self.battle.truth);
        }
        let sights = self.battle.truth.sight_changes;
        self.battle.apply(audience, &event);
        if sights != self.battle.truth.sight_changes {
            self.changes.change_terrain(Bounds::EVERYWHERE);
        }
        self.report.events.push((audience, event));
    }

    fn perceives(&self, side: Side, event: &Event) -> bool {
        let knows = |unit: UnitId| self.battle.view(side).unit(unit).is_some();
        match event {
            Event::Appeared { unit } => unit.side() == side,
            Event::Triggered { .. } | Event::Credited { .. } | Event::ReserveWaits { .. } => false,
            Event::TriggerWaits { .. } | Event::CounterSet { .. } => false,
            Event::Message { .. } | Event::PlaceShown { .. } => side == Side::PLAYER,
            Event::Shot { shooter, target, .. } => knows(*shooter) || knows(*target),
            Event::Cued { unit: None, cue } => cue.place().is_some_and(|tile| self.senses(side, tile)),
            Event::ItemsChanged { holder: Holder::Ground(tile), .. } => self.battle.truth.side_sees(side, *tile),
            Event::PropChanged { prop, .. } => self.sees_prop(side, *prop),
            Event::PropPlaced { placed, .. } => placed.spot.tiles().any(|tile| self.battle.truth.side_sees(side, tile)),
            Event::ZonePlaced { zone } => self.is_told_of(side, zone) || self.battle.truth.finds(side, zone),
            Event::ZoneActed { zone } => self.senses_zone(side, zone),
            // A cloud hides its own tiles, and is seen to lift from anywhere.
            Event::ZoneRemoved { zone } => {
                let is_cloud = self.battle.rules().zone(zone.kind()).is_ok_and(ConditionInfo::blocks_sight);
                self.battle.view(side).zones().contains(zone) && (is_cloud || self.senses_zone(side, zone))
            }
            Event::NoEffect { unit, .. } | Event::Sent { unit, .. } => {
                self.battle.unit(*unit).is_some_and(|unit| unit.side() == side)
            }
            _ => event.unit().is_none_or(knows),
        }
    }

    fn is_told_of(&self, side: Side, zone: &Zone) -> bool {
        zone.owner() == Some(side)
            || self.battle.truth.light_of(zone).is_some()
            || self.battle.rules().zone(zone.kind()).is_ok_and(ConditionInfo::is_announced)
    }

    pub(super) fn senses_zone(&self, side: Side, zone: &Zone) -> bool {
        self.is_told_of(side, zone) || zone.tiles().iter().any(|tile| self.senses(side, *tile))
    }

    /// A blast just behind a wall, or in smoke, is not seen but is felt.
    fn senses(&self, side: Side, tile: Tile) -> bool {
        let truth = &self.battle.truth;
        let range = truth.rules.search_range();
        let feels = |unit: &Unit| unit.side() == side && unit.is_standing() && unit.distance_to(tile) <= range;
        truth.near(Bounds::around(tile, range)).any(feels)
            || truth.side_sees(side, tile)
            || self.is_loud && truth.side_sees_flash(side, tile)
    }

    pub(super) fn sees_prop(&self, side: Side, prop: PropId) -> bool {
        let spot = self.battle.field().layout().prop(prop).map(|prop| prop.spot);
        spot.into_iter().flat_map(Spot::tiles).any(|tile| self.battle.truth.side_sees(side, tile))
    }
}

pub(super) fn appearance(enemy: &Unit) -> Event {
    Event::Appeared { unit: Arc::new(enemy.as_the_enemy_sees_it()) }
}
