//! Sight follows the straight line between tile centres, in integers, so that it is symmetric
//! and the same under every mirror and quarter turn.

use super::{
    Field,
    shadows::REACH,
    walls::{RADIUS, columns, span},
};
use crate::{Cover, Direction, Tile};

/// Which ways a line goes along x, y and the floors; an axis is named by its index.
type Signs = [i32; 3];

impl Field {
    /// Whether the terrain lets a unit on one tile see another, at any range, leaning included.
    #[inline]
    pub fn sees(&self, a: Tile, b: Tile) -> bool {
        let trace = || self.sees_past(a, b, &|_| false);
        self.contains(a) && self.contains(b) && self.sight.get_or_trace(a, b, trace)
    }

    /// As [`Self::sees`], for a tile with nobody on it to lean out.
    pub(crate) fn sees_ground(&self, from: Tile, tile: Tile) -> bool {
        self.sees(from, tile) && (!self.has_lean(tile) || self.line_between(from, tile, false, &|_| false).is_some())
    }

    /// As [`Self::sees`], with nobody leaning at either end.
    pub(crate) fn sees_straight(&self, a: Tile, b: Tile) -> bool {
        self.line_is_clear(a, b, &|_| false)
    }

    /// As [`Self::sees`], from a tile where a unit stands and so will be asked about many others.
    #[inline]
    pub(crate) fn unit_sees(&self, from: Tile, to: Tile) -> bool {
        if from.floor() != to.floor() || from.distance(to) > REACH as u32 || !self.contains(from) || !self.contains(to)
        {
            return self.sees(from, to);
        }
        let known = &self.sight.around(from)[from.floor() as usize];
        known.fill_once(|| self.walls.view_from(from));
        let (row, column) = (RADIUS + to.y() - from.y(), RADIUS + to.x() - from.x());
        known.0[row as usize].seen_among(1 << column, |_| self.sees_past(from, to, &|_| false)) != 0
    }

    /// Visits each tile within a range that [`Self::sees`] holds for, in reading order.
    pub fn for_each_seen(&self, from: Tile, range: u32, mut visit: impl FnMut(Tile)) {
        self.for_each_seen_row(from, range, |first, seen| {
            columns(seen).for_each(|column| visit(first.step((column as i32, 0))));
        });
    }

    /// As [`Self::for_each_seen`], a part of a row at a time: a tile, and a bit for it and each to its east.
    #[inline]
    pub(crate) fn for_each_seen_row(&self, from: Tile, range: u32, mut visit: impl FnMut(Tile, u32)) {
        if !self.contains(from) {
            return;
        }
        let Some(range) = i32::try_from(range).ok().filter(|range| *range <= RADIUS) else {
            return self
                .tiles_within(from, range)
                .filter(|tile| self.sees(from, *tile))
                .for_each(|tile| visit(tile, 1));
        };
        let floors = self.sight.around(from);
        floors[from.floor() as usize].fill_once(|| self.walls.view_from(from));
        for (floor, known) in (0..).zip(floors) {
            let reach = range - (floor - from.floor()).abs();
            for dy in (-reach).max(-from.y())..=reach.min(self.depth - 1 - from.y()) {
                let (spare, centre) = (reach - dy.abs(), from.on_floor(floor).step((0, dy)));
                let (west, east) = (spare.min(from.x()), spare.min(self.width - 1 - from.x()));
                let trace = |column| self.sees_past(from, centre.step((column as i32 - RADIUS, 0)), &|_| false);
                let seen = known.0[(RADIUS + dy) as usize].seen_among(span(west, east), trace);
                visit(centre.step((-west, 0)), seen >> (RADIUS - west));
            }
        }
    }

    /// Whether two tiles are neighbours on one floor with no wall between.
    pub fn adjacent(&self, a: Tile, b: Tile) -> bool {
        a != b && a.touches(b) && self.line_is_clear(a, b, &|_| false)
    }

    /// As [`Self::sees`], where the line may also not enter a tile that is `obscured`.
    pub(crate) fn sees_past(&self, a: Tile, b: Tile, obscured: &impl Fn(Tile) -> bool) -> bool {
        self.line_between(a, b, true, obscured).is_some()
    }

    /// The two ends of a clear line from a unit, who may lean, to a tile, where someone may lean too.
    pub(crate) fn line_between(
        &self,
        unit: Tile,
        tile: Tile,
        both_lean: bool,
        obscured: &impl Fn(Tile) -> bool,
    ) -> Option<(Tile, Tile)> {
        let viewpoints = |tile: Tile, may_lean: bool| {
            let leans = self.cell(tile).filter(|_| may_lean).map_or(0, |cell| cell.leans);
            let sides = Direction::ALL.into_iter().filter(move |side| leans >> *side as u8 & 1 == 1);
            std::iter::once(tile).chain(sides.map(move |side| tile.toward(side))).filter(|tile| !obscured(*tile))
        };
        if obscured(unit) || obscured(tile) {
            return None;
        }
        viewpoints(unit, true).find_map(|from| {
            viewpoints(tile, both_lean).find(|to| self.line_is_clear(from, *to, obscured)).map(|to| (from, to))
        })
    }

    /// Whether a unit on a tile would lean out anywhere.
    #[inline]
    pub(crate) fn has_lean(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| cell.leans != 0)
    }

    pub(super) fn find_leans(&self, tile: Tile) -> u8 {
        let walled = |tile, side| self.cover_toward(tile, side) == Some(Cover::Wall);
        let leans_to = |along: &Direction| {
            let next = tile.toward(*along);
            let wall_ends = |quarters| walled(tile, along.turned(quarters)) && !walled(next, along.turned(quarters));
            (wall_ends(1) || wall_ends(3)) && self.is_bare(tile) && self.is_bare(next) && !walled(tile, *along)
        };
        Direction::ALL.into_iter().filter(leans_to).fold(0, |leans, along| leans | 1 << along as u8)
    }

    /// The tiles at the two ends never block, so a wall can itself be seen.
    pub(super) fn line_is_clear(&self, from: Tile, to: Tile, obscured: &impl Fn(Tile) -> bool) -> bool {
        if !self.contains(from) || !self.contains(to) {
            return false;
        }
        let deltas = [to.x() - from.x(), to.y() - from.y(), to.floor() - from.floor()];
        let signs = deltas.map(i32::signum);
        if deltas[2] == 0 {
            return self.level_line_is_clear(from, to, obscured);
        }
        // Along an axis with n borders to cross, the k-th falls at (2k + 1) / 2n of the way.
        let whole: i32 = deltas.iter().map(|delta| delta.abs().max(1)).product();
        let gaps = deltas.map(|delta| whole.checked_div(delta.abs()));
        let mut next = gaps.map(|gap| gap.unwrap_or(i32::MAX));
        let mut tile = from;
        while tile != to {
            let soonest = next[0].min(next[1]).min(next[2]);
            let mut axes = 0;
            for axis in (0..3).filter(|axis| gaps[*axis].is_some()) {
                if next[axis] == soonest {
                    axes |= 1 << axis;
                    next[axis] += 2 * gaps[axis].unwrap_or(0);
                }
            }
            match self.cross(tile, axes, signs, to, obscured) {
                Some(beyond) => tile = beyond,
                None => return false,
            }
        }
        true
    }

    /// The same for two tiles of one floor, which is nearly every line, in a fraction of the time.
    fn level_line_is_clear(&self, from: Tile, to: Tile, obscured: &impl Fn(Tile) -> bool) -> bool {
        let (dx, dy) = (to.x() - from.x(), to.y() - from.y());
        let across = if dx > 0 { Direction::East } else { Direction::West };
        let down = if dy > 0 { Direction::South } else { Direction::North };
        let cell = |tile| &self.cells[self.index_inside(tile)];
        let pass = |tile: Tile, side: Direction| {
            let next = tile.step(side.offset());
            let is_filled = || cell(next).prop == Some(Cover::Wall) || obscured(next);
            (cell(tile).edges[side as usize] != Some(Cover::Wall) && (next == to || !is_filled())).then_some(next)
        };
        // Below 0, the next border that the line meets is a column's.
        let (mut tile, mut lead, per_column, per_row) = (Some(from), dy.abs() - dx.abs(), 2 * dy.abs(), 2 * dx.abs());
        while let Some(here) = tile.filter(|tile| *tile != to) {
            let round = |first, second| pass(pass(here, first)?, second);
            (tile, lead) = match lead {
                ..0 => (pass(here, across), lead + per_column),
                0 => (round(across, down).or_else(|| round(down, across)), per_column - per_row),
                1.. => (pass(here, down), lead - per_row),
            };
        }
        tile.is_some()
    }

    /// Crosses one border, or several that meet at a corner: it is enough that one way round is clear.
    fn cross(&self, from: Tile, axes: u8, signs: Signs, end: Tile, obscured: &impl Fn(Tile) -> bool) -> Option<Tile> {
        (0..3).filter(|axis| axes >> axis & 1 == 1).find_map(|axis| {
            let next = self.past_border(from, axis, signs[axis])?;
            if next != end && (self.cell(next)?.prop == Some(Cover::Wall) || obscured(next)) {
                return None;
            }
            match axes & !(1 << axis) {
                0 => Some(next),
                rest => self.cross(next, rest, signs, end, obscured),
            }
        })
    }

    fn past_border(&self, from: Tile, axis: usize, sign: i32) -> Option<Tile> {
        let side = match (axis, sign > 0) {
            (0, true) => Direction::East,
            (0, false) => Direction::West,
            (1, true) => Direction::South,
            (1, false) => Direction::North,
            _ => {
                let next = from.on_floor(from.floor() + sign);
                return (!self.cell(from.min(next))?.has_ceiling).then_some(next);
            }
        };
        (self.edge(from, side) != Some(Cover::Wall)).then(|| from.toward(side))
    }
}
