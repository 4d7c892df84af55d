//! What each side finds when it looks round.

use super::{Event, perception::appearance, places::UnitSet, resolver::Resolver};
use crate::{Holder, Side, Tile, field::Bounds};

impl Resolver<'_> {
    /// As [`Self::settle`], in a battle where nobody has looked yet.
    pub(super) fn look_everywhere(&mut self) {
        self.changes.change_terrain(Bounds::EVERYWHERE);
        self.settle();
    }

    /// Tells each side what has come into sight or left it, and alerts whoever sees an opponent.
    pub(super) fn settle(&mut self) {
        self.look_round();
        // Those who were alerted see more than they did.
        while !self.changes.is_empty() {
            self.look_round();
        }
        self.note_quiet();
    }

    fn look_round(&mut self) {
        let bounds = self.changes.bounds(&self.battle.truth);
        let exposed = self.changes.exposed(&self.battle.truth);
        for side in Side::BOTH {
            let mut news = Vec::new();
            bounds.into_iter().for_each(|bounds| self.find_terrain(side, bounds, &mut news));
            self.find_zones(side, false, &mut news);
            // Marks go first, so that an enemy who is found just then is not forgotten again.
            self.find_searched_marks(side, &mut news);
            self.find_enemies(side, exposed, &mut news);
            news.into_iter().for_each(|event| self.tell(side, event));
            bounds.into_iter().for_each(|bounds| self.learn_what_lies_between(side, bounds, exposed));
        }
        self.changes.clear();
        self.alert_those_who_see(exposed);
    }

    /// A hidden zone is found by someone who has stopped, so that one who hurries past may still walk into it.
    pub(super) fn find_hidden_zones(&mut self) {
        for side in Side::BOTH {
            let mut news = Vec::new();
            self.find_zones(side, true, &mut news);
            news.into_iter().for_each(|event| self.tell(side, event));
        }
    }

    fn find_terrain(&self, side: Side, bounds: Bounds, news: &mut Vec<Event>) {
        let (truth, unseen) = (&self.battle.truth, &self.battle.unseen[side as usize]);
        for (&prop, &spot) in &unseen.props {
            if bounds.overlaps(Bounds::of(spot)) && self.sees_prop(side, prop) {
                news.push(self.news_of_prop(side, prop));
            }
        }
        for &tile in &unseen.heaps {
            if bounds.overlaps(Bounds::around(tile, 0)) && truth.side_sees(side, tile) {
                let holder = Holder::Ground(tile);
                news.push(Event::ItemsChanged { holder, items: truth.items(holder).to_vec() });
            }
        }
    }

    /// A cloud hides its own tiles, so it is noticed wherever the side expected to see them.
    fn find_zones(&self, side: Side, hidden: bool, news: &mut Vec<Event>) {
        let known = &self.battle.view(side).world;
        for zone in self.battle.truth.now.zones.iter().filter(|zone| !known.now.zones.contains(zone)) {
            if known.rules.zone(zone.kind()).is_ok_and(|kind| kind.is_hidden() == hidden) && known.finds(side, zone) {
                news.push(Event::ZonePlaced { zone: zone.clone() });
            }
        }
        for zone in known.now.zones.iter().filter(|zone| !self.battle.truth.now.zones.contains(zone)) {
            news.extend(known.finds(side, zone).then(|| Event::ZoneRemoved { zone: zone.clone() }));
        }
    }

    fn find_searched_marks(&self, side: Side, news: &mut Vec<Event>) {
        let (truth, view) = (&self.battle.truth, self.battle.view(side));
        for mark in self.changes.searched(side, &view.world).ids().filter_map(|id| view.world.unit(id)) {
            let searches =
                |eye: Tile| eye.distance(mark.at()) <= truth.rules.search_range() && truth.sees(eye, mark.at());
            if view.memory.out_of_sight.get(&mark.id()).is_some_and(|round| *round < view.round())
                && truth.eyes_on(side, mark.at()).map(|eye| eye.at()).any(searches)
            {
                news.push(Event::Forgotten { unit: mark.id() });
            }
        }
    }

    fn find_enemies(&self, side: Side, exposed: UnitSet, news: &mut Vec<Event>) {
        let (truth, view) = (&self.battle.truth, self.battle.view(side));
        for enemy in exposed.ids().filter_map(|id| truth.unit(id)).filter(|unit| unit.side() != side) {
            match (truth.side_sees_body(side, truth.body(enemy)), view.unit(enemy.id()).is_some()) {
                (true, false) => news.push(appearance(enemy)),
                (false, true) => news.push(Event::Vanished { unit: enemy.id() }),
                _ => {}
            }
        }
    }
}
