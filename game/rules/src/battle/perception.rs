//! Who is told of each event.

use super::{Event, Unit, UnitId, command::Audience, resolver::Resolver};
use crate::{Holder, PropId, Side, Spot, Tile, field::Bounds};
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
        let (own, watcher) = (mover.side(), mover.side().opponent());
        let seen = self.battle.truth.side_sees(watcher, to);
        if seen && self.battle.view(watcher).unit(unit).is_none() {
            self.tell(watcher, appearance(&mover.supposing(to, mover.ap())));
        }
        self.record(self.audience(Audience::TRUTH, |side| side == own || seen), event);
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
        self.battle.apply(audience, &event);
        self.report.events.push((audience, event));
    }

    fn perceives(&self, side: Side, event: &Event) -> bool {
        let knows = |unit: UnitId| self.battle.view(side).unit(unit).is_some();
        match event {
            Event::Appeared { unit } => unit.side() == side,
            Event::Triggered { .. } | Event::Credited { .. } | Event::ReserveWaits { .. } => false,
            Event::Message { .. } => side == Side::PLAYER,
            Event::Shot { shooter, target, .. } => knows(*shooter) || knows(*target),
            Event::Cued { unit: None, cue } => cue.place().is_some_and(|tile| self.senses(side, tile)),
            Event::ItemsChanged { holder: Holder::Ground(tile), .. } => self.battle.truth.side_sees(side, *tile),
            Event::PropChanged { prop, .. } => self.sees_prop(side, *prop),
            Event::ZonePlaced { zone } => zone.tiles().iter().any(|tile| self.battle.truth.side_sees(side, *tile)),
            _ => event.unit().is_none_or(knows),
        }
    }

    /// A blast just behind a wall, or in smoke, is not seen but is felt.
    fn senses(&self, side: Side, tile: Tile) -> bool {
        let truth = &self.battle.truth;
        let range = truth.rules.search_range();
        let feels = |unit: &Unit| unit.side() == side && unit.is_standing() && unit.at().distance(tile) <= range;
        truth.near(Bounds::around(tile, range)).any(feels) || truth.side_sees(side, tile)
    }

    pub(super) fn sees_prop(&self, side: Side, prop: PropId) -> bool {
        let spot = self.battle.field().layout().prop(prop).map(|prop| prop.spot);
        spot.into_iter().flat_map(Spot::tiles).any(|tile| self.battle.truth.side_sees(side, tile))
    }
}

pub(super) fn appearance(enemy: &Unit) -> Event {
    Event::Appeared { unit: Arc::new(enemy.as_the_enemy_sees_it()) }
}
