//! The ground on which the known calm enemies would notice a soldier.

use super::{exposure::known_enemies, outcome::Outcome};
use bocage_rules::{Tile, Unit, UnitId, View};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct NoticeGround {
    /// Where one in sight would notice him at once.
    pub watched: BTreeSet<Tile>,
    /// Where else one would, if he stayed.
    pub too_near: BTreeSet<Tile>,
    /// Where else one would who is out of sight, if he has not moved.
    pub remembered: BTreeSet<Tile>,
}

impl NoticeGround {
    /// This traces sight lines, so keep what it gives.
    pub(crate) fn of(view: &View) -> Self {
        let ground = |is_seen: bool, tiles: &dyn Fn(&Unit) -> Vec<Tile>| -> BTreeSet<Tile> {
            let enemies = sentries(view).filter(|enemy| view.unit(enemy.id()).is_some() == is_seen);
            enemies.flat_map(tiles).filter(|tile| view.field().is_open(*tile)).collect()
        };
        let [watched, remembered] = [true, false].map(|it| ground(it, &|enemy| view.perceived_ground(enemy, None)));
        let too_near = ground(true, &|enemy| view.ground_too_near(enemy));
        Self { too_near: &too_near - &watched, remembered: &remembered - &watched, watched }
    }
}

/// The sentries who would see one of their own fall.
pub(super) fn witnesses(view: &View, outcomes: &[Outcome]) -> Vec<UnitId> {
    let felled = outcomes.iter().filter_map(|it| view.unit(it.unit).filter(|unit| it.change.fells(unit)));
    let felled: Vec<_> = felled.filter(|unit| unit.side() != view.side()).collect();
    let is_witness = |sentry: &&Unit| {
        felled.iter().all(|it| it.id() != sentry.id()) && felled.iter().any(|it| view.perceives(sentry, it))
    };
    sentries(view).filter(is_witness).map(Unit::id).collect()
}

/// The known enemies who are calm, under rules in which those notice less than they see.
pub fn sentries(view: &View) -> impl Iterator<Item = &Unit> {
    known_enemies(view).filter(|enemy| enemy.is_calm() && view.rules().notice_range() > 0)
}
