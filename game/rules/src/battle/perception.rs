//! Who is told of each event, and what each side finds when it looks around.

use super::{Event, Unit, UnitId, command::Audience, resolver::Resolver};
use crate::{Holder, PropId, Side, Spot, Tile};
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

    /// Tells each side what has come into sight or left it, and alerts whoever sees an opponent.
    pub(super) fn settle(&mut self) {
        for side in Side::BOTH {
            for event in self.terrain_news(side).into_iter().chain(self.enemy_news(side)) {
                self.tell(side, event);
            }
        }
        self.alert_those_who_see();
    }

    fn tell(&mut self, side: Side, event: Event) {
        self.record(Audience::only(side), event);
    }

    fn audience(&self, base: Audience, told: impl Fn(Side) -> bool) -> Audience {
        Side::BOTH.into_iter().filter(|side| told(*side)).map(Audience::only).fold(base, Audience::and)
    }

    fn record(&mut self, audience: Audience, event: Event) {
        self.battle.apply(audience, &event);
        self.report.events.push((audience, event));
    }

    fn perceives(&self, side: Side, event: &Event) -> bool {
        let knows = |unit: UnitId| self.battle.view(side).unit(unit).is_some();
        match event {
            Event::Appeared { unit } => unit.side() == side,
            Event::Triggered { .. } => false,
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
        truth
            .standing(side)
            .any(|unit| unit.at().distance(tile) <= truth.rules.search_range() || truth.sees(unit.at(), tile))
    }

    fn sees_prop(&self, side: Side, prop: PropId) -> bool {
        let spot = self.battle.field().layout().prop(prop).map(|prop| prop.spot);
        spot.into_iter().flat_map(Spot::tiles).any(|tile| self.battle.truth.side_sees(side, tile))
    }

    fn terrain_news(&self, side: Side) -> Vec<Event> {
        let (truth, known) = (&self.battle.truth, &self.battle.view(side).world);
        let props = truth
            .field
            .changed_props()
            .filter(|(prop, state)| known.field.prop_state(*prop) != *state && self.sees_prop(side, *prop))
            .map(|(prop, state)| Event::PropChanged { prop, state });
        let items = (truth.now.ground.iter())
            .filter(|(tile, items)| known.items(Holder::Ground(**tile)) != *items && truth.side_sees(side, **tile))
            .map(|(tile, items)| Event::ItemsChanged { holder: Holder::Ground(*tile), items: items.clone() });
        // A cloud hides its own tiles, so it is noticed wherever the side expected to see them.
        let zones = (truth.now.zones.iter())
            .filter(|zone| {
                !known.now.zones.contains(zone) && zone.tiles().iter().any(|tile| known.side_sees(side, *tile))
            })
            .map(|zone| Event::ZonePlaced { zone: zone.clone() });
        props.chain(items).chain(zones).collect()
    }

    fn enemy_news(&self, side: Side) -> Vec<Event> {
        let (truth, view) = (&self.battle.truth, self.battle.view(side));
        let enemies = truth.units().filter(|unit| unit.side() != side);
        let eyes: Vec<_> = truth.standing(side).map(Unit::at).collect();
        let range = truth.rules.sight_range();
        let is_seen = |enemy: &Unit| {
            let at = enemy.at();
            eyes.iter().filter(|eye| eye.distance(at) <= range).any(|eye| truth.sees(*eye, at))
        };
        let sightings = enemies.filter_map(|enemy| match (is_seen(enemy), view.unit(enemy.id()).is_some()) {
            (true, false) => Some(appearance(enemy)),
            (false, true) => Some(Event::Vanished { unit: enemy.id() }),
            _ => None,
        });
        let searched = view.last_seen().filter(|(mark, round)| {
            let close = |unit: &Unit| unit.at().distance(mark.at()) <= truth.rules.search_range();
            *round < view.round() && truth.standing(side).any(|unit| close(unit) && truth.sees(unit.at(), mark.at()))
        });
        // Marks go first, so that an enemy who is found just then is not forgotten again.
        searched.map(|(mark, _)| Event::Forgotten { unit: mark.id() }).chain(sightings).collect()
    }
}

fn appearance(enemy: &Unit) -> Event {
    Event::Appeared { unit: Arc::new(enemy.as_the_enemy_sees_it()) }
}
