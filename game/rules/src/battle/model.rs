//! Battles made from what one side knows, and from what it only supposes.

use super::{Battle, Event, Unit, UnitId, View, perception::appearance, resolver::Resolver, unseen::Unseen};
use crate::{Layout, Spawn, Tile};
use std::sync::Arc;

/// A guess at where the enemies out of sight are.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// Where soldiers have gone since they were last seen.
    pub moved: Vec<(UnitId, Tile)>,
    /// Soldiers of whom the side knows nothing.
    pub strangers: Vec<Spawn>,
}

impl Battle {
    /// A model for trying commands out: the battle as it would be if a view were the whole truth,
    /// with enemies out of sight still where they were last seen, and with dice of its own.
    ///
    /// The sides' objectives are judged as usual, so felling every known enemy may seem to win it.
    pub fn imagined(view: &View, seed: u64) -> Self {
        Self::model(view, seed, None)
    }

    /// As [`Self::imagined`], with the unseen enemies where a guess puts them, if there is room. Unless they are all
    /// known to be calm, they know where the view's side stands now.
    pub fn guessed(view: &View, seed: u64, guess: &Guess) -> Self {
        Self::model(view, seed, Some(guess))
    }

    fn model(view: &View, seed: u64, guess: Option<&Guess>) -> Self {
        let (mut truth, side) = (view.world.clone(), view.side());
        truth.hide_hulls([]);
        for (id, to) in guess.iter().flat_map(|guess| &guess.moved) {
            let is_afoot = |unit: &&Unit| view.unit(*id).is_none() && unit.size() == 1 && truth.is_free(*to, None);
            if let Some(moved) = truth.unit(*id).filter(is_afoot).map(|unit| unit.supposing(*to, unit.ap())) {
                truth.put(*id, Some(Arc::new(moved)));
            }
        }
        for spawn in guess.iter().flat_map(|guess| &guess.strangers) {
            let is_soldier = truth.rules.class(&spawn.class).is_ok_and(|class| !class.is_vehicle());
            if is_soldier && truth.now.units.len() < Layout::MAX_UNITS && truth.is_free(spawn.at, None) {
                let stranger = truth.recruit(spawn);
                truth.put(stranger.id(), Some(stranger));
            }
        }
        let mut battle = Self::around(truth);
        battle.reseed(seed);
        battle.views[side as usize] = view.clone();
        battle.unseen[side as usize] = Unseen::default();
        battle.is_imagined = true;
        let mut resolver = Resolver::new(&mut battle);
        for unit in view.standing(side).filter(|_| guess.is_some() && !view.is_quiet()) {
            resolver.tell(side.opponent(), appearance(unit));
            resolver.tell(side.opponent(), Event::Vanished { unit: unit.id() });
        }
        resolver.look_everywhere();
        battle
    }
}

impl View {
    /// A copy that knows of only some of the units, so that thinking about one corner of a large battle is quick.
    /// A vehicle and its passengers are always kept.
    pub fn with_only(&self, keeps: impl Fn(&Unit) -> bool) -> Self {
        let mut view = self.clone();
        for unit in self.world.units().filter(|unit| unit.size() == 1 && unit.carrier().is_none() && !keeps(unit)) {
            view.world.put(unit.id(), None);
            view.memory.out_of_sight.remove(&unit.id());
        }
        view
    }
}
