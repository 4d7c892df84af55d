//! What a noise does: it alerts the calm, and under some rules tells the enemy where to look.

use super::{Event, Unit, UnitId, View, resolver::Resolver};
use crate::{Tile, field::Bounds};

/// A side remembers a noise for the round in which it heard it, and so many more.
const ROUNDS_REMEMBERED: u32 = 2;
const MOST_REMEMBERED: usize = 16;

impl Resolver<'_> {
    pub(super) fn make_noise(&mut self, maker: UnitId, at: Tile, radius: u32) {
        let (truth, side) = (&self.battle.truth, self.battle.unit(maker).map(Unit::side));
        let hearers =
            truth.near(Bounds::around(at, radius)).filter(|it| it.is_standing() && it.distance_to(at) <= radius);
        let hearers: Vec<_> = hearers.map(|unit| (unit.id(), unit.side(), unit.is_calm())).collect();
        if radius > 0 && hearers.iter().any(|(_, own, _)| Some(*own) != side) {
            self.note_attack(maker);
            self.noises.extend(self.battle.rules().noises_are_placed().then_some((maker, at)));
        }
        hearers.into_iter().filter(|(.., is_calm)| *is_calm).for_each(|(unit, ..)| self.alert(unit));
    }

    /// Tells of the noises whose makers are still unseen. One that came from a place in sight tells nothing.
    pub(super) fn place_noises(&mut self) {
        for (maker, at) in std::mem::take(&mut self.noises) {
            let Some(side) = self.battle.unit(maker).map(|unit| unit.side().opponent()) else { continue };
            let view = self.battle.view(side);
            let is_news = view.unit(maker).is_none() && !view.noises().any(|noise| noise == (at, view.round()));
            if is_news && !self.battle.truth.side_sees(side, at) {
                self.tell(side, Event::Heard { at });
            }
        }
    }
}

impl View {
    /// Where the side has lately heard an enemy and not yet been to look, with the round of each. The latest is last.
    pub fn noises(&self) -> impl Iterator<Item = (Tile, u32)> {
        self.memory.noises.iter().copied()
    }

    pub(super) fn follow_noises(&mut self, event: &Event) {
        let (world, noises) = (&self.world, &mut self.memory.noises);
        match event {
            Event::Heard { at } => {
                noises.retain(|(other, _)| other != at);
                noises.drain(..noises.len().saturating_sub(MOST_REMEMBERED - 1));
                noises.push((*at, world.now.round));
            }
            Event::TurnBegan { round, .. } => {
                noises.retain(|(_, heard)| round.saturating_sub(*heard) <= ROUNDS_REMEMBERED)
            }
            Event::Stepped { unit, to } if world.unit(*unit).is_some_and(|unit| unit.side() == self.memory.side) => {
                noises.retain(|(at, _)| at.distance(*to) > world.rules.search_range());
            }
            Event::Appeared { unit } => noises.retain(|(at, _)| !unit.covers(*at)),
            _ => {}
        }
    }
}
