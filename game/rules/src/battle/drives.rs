//! A vehicle's shortest routes, over tile and facing.

use super::{Unit, View};
use crate::{Direction, PropId, Tile, Want};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

/// The furthest that one search goes, in tiles, so that its cost does not grow with the field.
const FURTHEST: u32 = 64;

/// What each part of a drive adds to its cost.
#[derive(Clone, Copy, Debug)]
pub struct DriveCosts {
    forward: u32,
    turn: u32,
    reverse: u32,
}

impl DriveCosts {
    /// The costs of a step forward, a quarter turn and a step in reverse. Each is at least 1.
    pub fn new(forward: u32, turn: u32, reverse: u32) -> Self {
        Self { forward: forward.max(1), turn: turn.max(1), reverse: reverse.max(1) }
    }
}

/// The places and facings that a vehicle can get to, each with its cost. A place is its north-west tile.
pub struct Drives {
    corner: Tile,
    width: i32,
    /// Four for each tile, in reading order: the cost, and the slot before it.
    slots: Vec<(u32, u32)>,
}

const UNREACHED: (u32, u32) = (u32::MAX, 0);

impl Drives {
    /// The cost of getting to a place and facing one way, if that is within reach.
    pub fn cost(&self, tile: Tile, facing: Direction) -> Option<u32> {
        Some(self.slots[self.slot(tile, facing)?].0).filter(|cost| *cost != u32::MAX)
    }

    /// The facing in which a place is cheapest to get to, and that cost.
    pub fn cheapest(&self, tile: Tile) -> Option<(Direction, u32)> {
        Direction::ALL.into_iter().filter_map(|it| Some((it, self.cost(tile, it)?))).min_by_key(|(_, cost)| *cost)
    }

    /// Every place and facing within reach, with its cost, in reading order. The start is among them.
    pub fn ends(&self) -> impl Iterator<Item = (Tile, Direction, u32)> {
        let reached = self.slots.iter().enumerate().filter(|(_, (cost, _))| *cost != u32::MAX);
        reached.map(|(slot, (cost, _))| (self.pose(slot).0, self.pose(slot).1, *cost))
    }

    /// Each place and facing from the start to an end, both included.
    pub fn route(&self, tile: Tile, facing: Direction) -> Option<Vec<(Tile, Direction)>> {
        self.cost(tile, facing)?;
        let before = |slot: &usize| Some(self.slots[*slot]).filter(|(cost, _)| *cost > 0).map(|(_, it)| it as usize);
        let mut route: Vec<_> =
            std::iter::successors(self.slot(tile, facing), before).map(|it| self.pose(it)).collect();
        route.reverse();
        Some(route)
    }

    fn slot(&self, tile: Tile, facing: Direction) -> Option<usize> {
        let (x, y) = (tile.x() - self.corner.x(), tile.y() - self.corner.y());
        let slot = (tile.floor() == 0 && (0..self.width).contains(&x) && y >= 0).then_some(y * self.width + x)?;
        Some(slot as usize * 4 + facing as usize).filter(|slot| *slot < self.slots.len())
    }

    fn pose(&self, slot: usize) -> (Tile, Direction) {
        let place = (slot / 4) as i32;
        (self.corner.offset(place % self.width, place / self.width), Direction::ALL[slot % 4])
    }
}

impl View {
    /// Where a vehicle can get to for at most `budget`. It goes round every known unit, the downed included, and
    /// round the props that its side must keep whole.
    pub fn drives(&self, vehicle: &Unit, costs: DriveCosts, budget: u32) -> Drives {
        let mut drives = self.nowhere_yet(vehicle, budget / costs.forward.min(costs.reverse));
        let (can_step, mut open) = (self.way_is_clear(vehicle, |_| true), BinaryHeap::new());
        if let Some(start) = drives.slot(vehicle.at(), vehicle.facing()) {
            drives.slots[start] = (0, 0);
            open.push(Reverse((0, start as u32)));
        }
        while let Some(Reverse((cost, from))) = open.pop() {
            if cost > drives.slots[from as usize].0 {
                continue;
            }
            let (tile, facing) = drives.pose(from as usize);
            let moves = [
                (Some(facing), facing, costs.forward),
                (Some(facing.turned(2)), facing, costs.reverse),
                (None, facing.turned(1), costs.turn),
                (None, facing.turned(3), costs.turn),
            ];
            for (way, facing, price) in moves {
                let total = cost.saturating_add(price);
                if let Some(slot) = drives.slot(way.map_or(tile, |way| tile.toward(way)), facing)
                    && total <= budget
                    && total < drives.slots[slot].0
                    && way.is_none_or(|way| can_step(tile, way))
                {
                    drives.slots[slot] = (total, from);
                    open.push(Reverse((total, slot as u32)));
                }
            }
        }
        drives
    }

    /// The costs from the nearest of some places to any other within 64 tiles of a vehicle, at 10 a step and with
    /// no thought of facing. Of units, only the downed are in its way, since the others will move.
    pub fn roads(&self, vehicle: &Unit, starts: &[Tile]) -> Drives {
        let (mut roads, can_step) =
            (self.nowhere_yet(vehicle, FURTHEST), self.way_is_clear(vehicle, |it| !it.is_standing()));
        let mut open: VecDeque<_> = starts.iter().map(|tile| (*tile, 0, 0)).collect();
        while let Some((tile, cost, from)) = open.pop_front() {
            let is_new =
                |roads: &Drives, tile| roads.slot(tile, Direction::North).filter(|it| roads.slots[*it] == UNREACHED);
            let Some(slot) = is_new(&roads, tile) else { continue };
            roads.slots[slot] = (cost, from);
            let ways = Direction::ALL
                .into_iter()
                .filter(|way| is_new(&roads, tile.toward(*way)).is_some() && can_step(tile, *way));
            open.extend(ways.map(|way| (tile.toward(way), cost + 10, slot as u32)));
        }
        roads
    }

    /// The props that a vehicle would crush along some steps.
    pub fn crushed_along(&self, vehicle: &Unit, steps: &[Tile]) -> Vec<PropId> {
        let starts = std::iter::once(vehicle.at()).chain(steps.iter().copied());
        let each =
            starts.zip(steps).filter_map(|(from, to)| self.world.crushed_by(vehicle.footprint().moved(from), *to));
        let mut crushed: Vec<_> = each.flatten().collect();
        crushed.sort_unstable();
        crushed.dedup();
        crushed
    }

    fn nowhere_yet(&self, vehicle: &Unit, radius: u32) -> Drives {
        let (layout, at, radius) = (self.field().layout(), vehicle.at(), radius.min(FURTHEST) as i32);
        let corner = Tile::new((at.x() - radius).max(0), (at.y() - radius).max(0));
        let width = ((at.x() + radius + 1).min(layout.width() as i32) - corner.x()).max(1);
        let depth = ((at.y() + radius + 1).min(layout.depth() as i32) - corner.y()).max(1);
        Drives { corner, width, slots: vec![UNREACHED; (width * depth) as usize * 4] }
    }

    /// Tells whether a vehicle can move one tile from a place.
    fn way_is_clear(&self, vehicle: &Unit, is_obstacle: fn(&Unit) -> bool) -> impl Fn(Tile, Direction) -> bool {
        let others = self.units().filter(|it| it.id() != vehicle.id() && !it.is_out() && it.carrier().is_none());
        let kept = self.wants(vehicle.side()).filter_map(|(_, want)| match want {
            Want::Protect(id) => Some(self.field().layout().prop(id)?.spot),
            _ => None,
        });
        let obstacles: Vec<_> = others.filter(|it| is_obstacle(it)).map(Unit::spot).chain(kept).collect();
        move |from, way| {
            let hull = vehicle.footprint().moved(from);
            let after = hull.moved(from.toward(way)).spot();
            self.field().lets_drive(hull, way) && !obstacles.iter().any(|other| other.overlaps(after))
        }
    }
}
