use super::{Direction, Field, Tile, frontier::Frontier, grid::STEPS};

/// Leaves room to add a step and an estimate to any cost.
const MAX_COST: u32 = u32::MAX / 2;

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
    /// One more than the cost, so that untouched memory means "not reached".
    costs: Vec<u32>,
    parents: Vec<u32>,
}

/// The part of the field that a search can touch, so that a short search is cheap on a large field.
#[derive(Clone, Copy, Debug)]
struct Window {
    left: i32,
    top: i32,
    width: i32,
    depth: i32,
}

impl Window {
    #[inline]
    fn index(self, tile: Tile) -> Option<usize> {
        let (x, y) = (tile.x() - self.left, tile.y() - self.top);
        let inside = (0..self.width).contains(&x) && (0..self.depth).contains(&y) && tile.floor() >= 0;
        inside.then(|| (tile.floor() as usize * self.depth as usize + y as usize) * self.width as usize + x as usize)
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
        self.costs.get(self.window.index(tile)?)?.checked_sub(1)
    }

    /// Every tile within reach and its cost, in reading order, the start included.
    pub fn tiles(&self) -> impl Iterator<Item = (Tile, u32)> {
        let reached = self.costs.iter().enumerate().filter(|(_, cost)| **cost > 0);
        reached.map(|(index, cost)| (self.window.tile(index), cost - 1))
    }

    /// The shortest path to a tile, if it is within reach.
    pub fn path(&self, goal: Tile) -> Option<Path> {
        let cost = self.cost(goal)?;
        let (mut steps, mut index) = (Vec::new(), self.window.index(goal)?);
        while self.costs[index] > 1 {
            steps.push(self.window.tile(index));
            index = self.parents[index] as usize;
        }
        steps.reverse();
        Some(Path { steps, cost })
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
        let window = Window { left: 0, top: 0, width: self.width, depth: self.depth };
        self.spread(window, starts, true, |_, cost| (cost <= MAX_COST).then_some(cost), is_last)
    }

    /// The cost of one step, if it can be taken.
    pub fn step_cost(&self, from: Tile, to: Tile) -> Option<u32> {
        let mut found = None;
        self.for_each_step(from, false, |next, cost| found = found.or((next == to).then_some(cost)));
        found
    }

    #[inline]
    fn for_each_step(&self, from: Tile, opens_doors: bool, mut visit: impl FnMut(Tile, u32)) {
        let Some(cell) = self.cell(from) else { return };
        for (bit, (dx, dy)) in STEPS.into_iter().enumerate().filter(|(bit, _)| cell.steps >> bit & 1 == 1) {
            let cost = match cell.edges.get(bit) {
                None => u32::from(self.costs.diagonal),
                Some(None) => u32::from(self.costs.straight),
                Some(Some(_)) => u32::from(self.costs.straight) + u32::from(self.costs.vault),
            };
            visit(from.offset(dx, dy), cost);
        }
        if opens_doors && cell.doors != 0 {
            let sides = Direction::ALL.into_iter().filter(|side| cell.doors >> *side as u8 & 1 == 1);
            let beyond = sides.map(|side| from.toward(side)).filter(|tile| self.is_open(*tile));
            beyond.for_each(|tile| visit(tile, u32::from(self.costs.straight) + u32::from(self.costs.vault)));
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
        self.spread(Window { left, top, width, depth }, &[from], false, estimate, |tile, _| Some(tile) == goal)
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
        let size = (window.width * window.depth * self.floors) as usize;
        let mut reach = Reach { window, costs: vec![0; size], parents: vec![0; size] };
        let mut frontier = Frontier::new(starts.iter().filter_map(|tile| estimate(*tile, 0)).min().unwrap_or(0));
        for (tile, index) in starts.iter().filter_map(|tile| Some((*tile, window.index(*tile)?))) {
            if self.is_open(tile) && reach.costs[index] == 0 {
                reach.costs[index] = 1;
                frontier.push(0, tile, 0);
            }
        }
        while let Some((tile, cost)) = frontier.pop() {
            let Some(index) = window.index(tile).filter(|index| reach.costs[*index] == cost + 1) else { continue };
            if is_last(tile, cost) {
                break;
            }
            self.for_each_step(tile, opens_doors, |next, step| {
                let cost = cost + step;
                if let Some(slot) = window.index(next)
                    && (reach.costs[slot] == 0 || cost + 1 < reach.costs[slot])
                    && let Some(estimate) = estimate(next, cost)
                {
                    (reach.costs[slot], reach.parents[slot]) = (cost + 1, index as u32);
                    frontier.push(estimate, next, cost);
                }
            });
        }
        reach
    }
}
