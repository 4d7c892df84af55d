use super::{
    Field,
    frontier::{Entry, Frontier},
    grid::{Cell, STEPS, StepCosts},
};
use crate::{Direction, Tile};
use std::sync::LazyLock;

/// Leaves room to add a step and an estimate to any cost.
const MAX_COST: u32 = u32::MAX / 2;

/// For a step, and the steps that its start allows at no extra cost: the steps from its end that need not be
/// tried, since the start has a way there that is shorter, or as short with its diagonal first.
static NEEDLESS: LazyLock<[[u8; 256]; 8]> = LazyLock::new(|| {
    let is_needless = |step: usize, allowed: usize, onward: usize| {
        let allows = |way| STEPS.iter().enumerate().any(|(bit, own)| *own == way && allowed >> bit & 1 == 1);
        let (first, second) = (STEPS[step], STEPS[onward]);
        let both = (first.0 + second.0, first.1 + second.1);
        match [step, onward].map(|bit| bit >= Direction::ALL.len()) {
            _ if both == (0, 0) || allows(both) => true,
            [true, true] => first != second,
            [false, true] => first.0 * second.0 + first.1 * second.1 > 0 && allows(second),
            _ => false,
        }
    };
    let bits = |step, allowed| (0..8).map(|onward| u8::from(is_needless(step, allowed, onward)) << onward).sum();
    std::array::from_fn(|step| std::array::from_fn(|allowed| bits(step, allowed)))
});

/// A shortest way between two tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    steps: Vec<Tile>,
    cost: u32,
}

impl Path {
    /// The tiles stepped on, without the start and with the goal.
    pub fn steps(&self) -> &[Tile] {
        &self.steps
    }

    /// The sum of the steps' costs.
    #[inline]
    pub fn cost(&self) -> u32 {
        self.cost
    }
}

/// The tiles within some path cost of a start, each with its cost.
#[derive(Clone, Debug)]
pub struct Reach {
    window: Window,
    frontier: Frontier,
}

/// The part of the field that a search can touch, so that a short search is cheap on a large field.
#[derive(Clone, Copy, Debug)]
struct Window {
    left: i32,
    top: i32,
    width: i32,
    depth: i32,
    floors: i32,
}

impl Window {
    #[inline]
    fn index(self, tile: Tile) -> Option<usize> {
        let (x, y) = (tile.x() - self.left, tile.y() - self.top);
        let inside =
            (0..self.width).contains(&x) && (0..self.depth).contains(&y) && (0..self.floors).contains(&tile.floor());
        inside.then(|| (tile.floor() as usize * self.depth as usize + y as usize) * self.width as usize + x as usize)
    }

    fn size(self) -> usize {
        (self.width * self.depth * self.floors) as usize
    }

    fn tile(self, index: usize) -> Tile {
        let (row, x) = (index as i32 / self.width, index as i32 % self.width);
        Tile::new(self.left + x, self.top + row % self.depth).on_floor(row / self.depth)
    }
}

impl Reach {
    /// The cost of the shortest path to a tile, if it is within reach.
    #[inline]
    pub fn cost(&self, tile: Tile) -> Option<u32> {
        self.frontier.slots[self.window.index(tile)?].cost()
    }

    /// Every tile within reach and its cost, in reading order, the start included.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, u32)> {
        let Window { left, top, width, depth, .. } = self.window;
        let rows = self.frontier.slots[..self.window.size()].chunks(width.max(1) as usize).zip(0..);
        rows.flat_map(move |(slots, row)| {
            let first = Tile::new(left, top + row % depth).on_floor(row / depth);
            slots.iter().zip(0..).filter_map(move |(slot, x)| slot.cost().map(|cost| (first.step((x, 0)), cost)))
        })
    }

    /// The shortest path to a tile, if it is within reach.
    pub fn path(&self, goal: Tile) -> Option<Path> {
        let cost = self.cost(goal)?;
        let (mut steps, mut index) = (Vec::new(), self.window.index(goal)?);
        while self.frontier.slots[index].cost() > Some(0) {
            steps.push(self.window.tile(index));
            index = self.frontier.slots[index].parent as usize;
        }
        steps.reverse();
        Some(Path { steps, cost })
    }
}

impl Drop for Reach {
    fn drop(&mut self) {
        std::mem::take(&mut self.frontier).close();
    }
}

impl Field {
    /// The shortest path between two tiles, by A*. Units are no obstacle.
    pub fn path(&self, from: Tile, to: Tile) -> Option<Path> {
        self.path_within(from, to, u32::MAX)
    }

    /// As [`Self::path`], giving up on paths that cost more than `budget`.
    pub fn path_within(&self, from: Tile, to: Tile, budget: u32) -> Option<Path> {
        self.is_open(to).then(|| self.search(from, Some(to), budget))?.path(to)
    }

    /// Every tile that a path of at most `budget` leads to.
    pub fn reach(&self, from: Tile, budget: u32) -> Reach {
        self.search(from, None, budget)
    }

    /// The path costs from the nearest of several tiles, for someone who opens the doors on the way.
    ///
    /// `is_last` is shown each tile with its cost, nearest first, and ends the search by returning
    /// true. Costs beyond that tile's may be missing or too high.
    pub fn flood(&self, starts: &[Tile], is_last: impl FnMut(Tile, u32) -> bool) -> Reach {
        self.spread(self.whole(), starts, true, |_, cost| (cost <= MAX_COST).then_some(cost), is_last)
    }

    /// As [`Self::flood`], at a cost that does not grow with the field. The costs are sure only for the
    /// tiles that a path of at most `radius` leads to from `centre`.
    pub fn flood_around(&self, starts: &[Tile], centre: Tile, radius: u32) -> Reach {
        let estimate = |tile, cost: u32| cost + self.octile(tile, centre).saturating_sub(radius);
        let mut enough = u32::MAX;
        let is_last = |tile, cost: u32| {
            if tile == centre {
                enough = cost.saturating_add(radius);
            }
            estimate(tile, cost) > enough
        };
        self.spread(self.whole(), starts, true, |tile, cost| (cost <= MAX_COST).then(|| estimate(tile, cost)), is_last)
    }

    fn whole(&self) -> Window {
        Window { left: 0, top: 0, width: self.width, depth: self.depth, floors: self.floors }
    }

    /// The cost of one step, if it can be taken.
    pub fn step_cost(&self, from: Tile, to: Tile) -> Option<u32> {
        let cell = self.cell(from)?;
        let mut steps = (0..STEPS.len()).filter(|step| cell.steps >> step & 1 == 1);
        let step = steps.find(|step| from.offset(STEPS[*step].0, STEPS[*step].1) == to);
        let mut found = step.map(|step| self.cost_of_step(cell, step));
        self.for_each_passage(from, cell, false, |next, cost| found = found.or((next == to).then_some(cost)));
        found
    }

    #[inline(always)]
    fn cost_of_step(&self, cell: &Cell, step: usize) -> u32 {
        let plain = if step < Direction::ALL.len() { self.costs.straight } else { self.costs.diagonal };
        u32::from(plain) + u32::from(cell.vaults >> step & 1) * u32::from(self.costs.vault)
    }

    /// The ways on from a tile by doors, windows and stairs.
    #[cold]
    fn for_each_passage(&self, from: Tile, cell: &Cell, opens_doors: bool, mut visit: impl FnMut(Tile, u32)) {
        let StepCosts { straight, vault, door, window, .. } = self.costs;
        let door = if door > 0 { Some(door) } else { opens_doors.then_some(vault) };
        for (edges, extra) in [(cell.doors, door), (cell.windows & !cell.doors, Some(window))] {
            let sides = Direction::ALL.into_iter().filter(|side| (edges & !cell.sealed) >> *side as u8 & 1 == 1);
            let beyond = sides.map(|side| from.toward(side)).filter(|tile| self.is_open(*tile) && self.is_open(from));
            beyond.zip(extra.into_iter().cycle()).for_each(|(tile, extra)| visit(tile, u32::from(straight + extra)));
        }
        if cell.has_stairs && self.is_open(from) {
            for &[a, b] in self.layout().stairs.iter().filter(|ends| ends.contains(&from)) {
                let to = if a == from { b } else { a };
                if self.is_open(to) {
                    visit(to, self.octile(from, to) + u32::from(self.costs.stairs));
                }
            }
        }
    }

    #[inline]
    fn octile(&self, a: Tile, b: Tile) -> u32 {
        let (dx, dy) = (a.x().abs_diff(b.x()), a.y().abs_diff(b.y()));
        dx.min(dy) * u32::from(self.costs.diagonal) + dx.abs_diff(dy) * u32::from(self.costs.straight)
    }

    fn search(&self, from: Tile, goal: Option<Tile>, budget: u32) -> Reach {
        let budget = budget.min(MAX_COST);
        let radius = (budget / u32::from(self.costs.straight)).min(i16::MAX as u32) as i32;
        let (left, top) = ((from.x() - radius).max(0), (from.y() - radius).max(0));
        let width = ((from.x() + radius + 1).min(self.width) - left).max(0);
        let depth = ((from.y() + radius + 1).min(self.depth) - top).max(0);
        let estimate = |tile, cost| {
            Some(cost + goal.map_or(0, |goal| self.octile(tile, goal))).filter(|estimate| *estimate <= budget)
        };
        self.spread(Window { left, top, width, depth, floors: self.floors }, &[from], false, estimate, |tile, _| {
            Some(tile) == goal
        })
    }

    /// Takes up tiles in order of `estimate`, leaving out those for which it gives none.
    fn spread(
        &self,
        window: Window,
        starts: &[Tile],
        opens_doors: bool,
        estimate: impl Fn(Tile, u32) -> Option<u32>,
        mut is_last: impl FnMut(Tile, u32) -> bool,
    ) -> Reach {
        let least = starts.iter().filter_map(|tile| estimate(*tile, 0)).min().unwrap_or(0);
        let mut frontier = Frontier::open(window.size(), least);
        let offer = |frontier: &mut Frontier, tile, cost, parent| {
            if let Some(slot) = window.index(tile).filter(|slot| frontier.slots[*slot].is_dearer_than(cost))
                && let Some(estimate) = estimate(tile, cost)
            {
                frontier.push(Entry { tile, needless: 0, slot: slot as u32, cost }, parent, estimate);
            }
        };
        starts.iter().filter(|tile| self.is_open(**tile)).for_each(|tile| offer(&mut frontier, *tile, 0, 0));
        let (strides, needless) = (STEPS.map(|(dx, dy)| dy * window.width + dx), &*NEEDLESS);
        while let Some(from) = frontier.pop().filter(|entry| !is_last(entry.tile, entry.cost)) {
            let cell = &self.cells[self.index_inside(from.tile)];
            let mut steps = cell.steps & !from.needless;
            while steps != 0 {
                let step = steps.trailing_zeros() as usize % STEPS.len();
                steps &= steps - 1;
                let (slot, cost) =
                    (from.slot.wrapping_add_signed(strides[step]), from.cost + self.cost_of_step(cell, step));
                let tile = from.tile.step(STEPS[step]);
                // A step out of the window lands on another tile's slot, but is over the budget.
                if frontier.slots.get(slot as usize).is_some_and(|slot| slot.is_dearer_than(cost))
                    && let Some(estimate) = estimate(tile, cost)
                {
                    let needless = needless[step][usize::from(cell.steps & !cell.vaults)];
                    frontier.push(Entry { tile, needless, slot, cost }, from.slot, estimate);
                }
            }
            if cell.has_stairs || cell.doors | cell.windows != 0 {
                self.for_each_passage(from.tile, cell, opens_doors, |tile, cost| {
                    offer(&mut frontier, tile, from.cost + cost, from.slot)
                });
            }
        }
        Reach { window, frontier }
    }
}
