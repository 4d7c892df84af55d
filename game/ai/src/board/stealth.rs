//! Where a soldier can go without a calm enemy noticing him.

use super::{Board, detours::Detours};
use bocage_rules::{Reach, Tile, Unit, View};
use std::{cell::OnceCell, collections::BTreeSet};

pub struct Stealth<'a> {
    view: &'a View,
    start: Tile,
    stride: u32,
    /// Where he would be noticed at once, and where if he stayed.
    watched: BTreeSet<Tile>,
    too_near: BTreeSet<Tile>,
    shortest: OnceCell<Reach>,
    detours: OnceCell<Detours>,
}

impl<'a> Stealth<'a> {
    pub fn new(board: &Board<'a>, unit: &Unit, stride: u32) -> Self {
        let view = board.view;
        // There is no hiding a vehicle.
        let can_hide = view.rules().notice_range() > 0 && unit.size() == 1;
        let is_near = |enemy: &Unit| enemy.distance(unit) <= 2 * view.rules().sight_range();
        let sentries = || board.known_enemies().filter(|enemy| can_hide && enemy.is_calm() && is_near(enemy));
        Self {
            view,
            start: unit.at(),
            stride,
            watched: sentries().flat_map(|enemy| view.perceived_ground(enemy, Some(unit))).collect(),
            too_near: sentries().flat_map(|enemy| view.ground_too_near(enemy)).collect(),
            shortest: OnceCell::new(),
            detours: OnceCell::new(),
        }
    }

    /// Whether every way to a tile is watched.
    pub fn is_noticed_going(&self, tile: Tile) -> bool {
        self.watched.contains(&tile) || self.is_shortest_way_watched(tile) && !self.detours().reaches(tile)
    }

    pub fn is_too_near(&self, tile: Tile) -> bool {
        self.too_near.contains(&tile)
    }

    /// The tiles to pass through, if the shortest way is watched and another is not.
    pub fn detour(&self, tile: Tile) -> Vec<Tile> {
        if self.is_shortest_way_watched(tile) { self.detours().waypoints(tile) } else { Vec::new() }
    }

    fn is_shortest_way_watched(&self, tile: Tile) -> bool {
        let way = || self.shortest.get_or_init(|| self.view.field().reach(self.start, self.stride)).path(tile);
        !self.watched.is_empty() && way().is_some_and(|way| way.steps().iter().any(|step| self.watched.contains(step)))
    }

    fn detours(&self) -> &Detours {
        self.detours
            .get_or_init(|| Detours::new(self.view.field(), self.start, self.stride, |it| !self.watched.contains(&it)))
    }
}
