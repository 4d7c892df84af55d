//! Paths and move range, against the A* of the `pathfinding` crate and the jump point search of `grid_pathfinding`.

use crate::{
    maps::Map,
    measure::{Result, geometric_mean, heading, quickest},
};
use bocage_rules::{Field, Spot, Tile};
use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use pathfinding::directed::{astar::astar, dijkstra::dijkstra_reach};
use std::hint::black_box;

const MOVE_BUDGET: u32 = 70;

/// The peer's graph: each tile's neighbours and their costs, worked out beforehand.
struct Graph {
    tiles: Vec<Tile>,
    neighbours: Vec<Vec<(u32, u32)>>,
}

impl Graph {
    fn of(map: &Map, field: &Field) -> Self {
        let neighbours = map.tiles().map(|tile| {
            let around = Spot::Tiles(tile.offset(-1, -1), tile.offset(1, 1)).tiles();
            around.filter_map(|next| field.step_cost(tile, next).map(|cost| (map.index(next), cost))).collect()
        });
        Self { tiles: map.tiles().collect(), neighbours: neighbours.collect() }
    }

    fn path_cost(&self, from: u32, to: u32) -> Option<u32> {
        let goal = self.tiles[to as usize];
        let octile = |node: &u32| {
            let tile = self.tiles[*node as usize];
            let (dx, dy) = (tile.x().abs_diff(goal.x()), tile.y().abs_diff(goal.y()));
            14 * dx.min(dy) + 10 * dx.abs_diff(dy)
        };
        let steps = |node: &u32| self.neighbours[*node as usize].iter().copied();
        astar(&from, steps, octile, |node| *node == to).map(|(_, cost)| cost)
    }

    fn range(&self, from: u32) -> impl Iterator<Item = (u32, u32)> {
        let reached = dijkstra_reach(&from, |node| self.neighbours[*node as usize].iter().copied());
        reached.map(|item| (item.node, item.total_cost)).take_while(|(_, cost)| *cost <= MOVE_BUDGET)
    }
}

pub fn paths(maps: &[Map]) -> Result<()> {
    side_by_side(maps, "pathfinding", |map, field, graph| {
        let (queries, runs) = (|| map.queries.iter(), if graph.tiles.len() > 100_000 { 1 } else { 5 });
        let (ours, costs) =
            quickest(runs, || Vec::from_iter(queries().map(|it| Some(field.path(it.from, it.to)?.cost()))));
        let (peers, expected) = quickest(runs, || {
            Vec::from_iter(queries().map(|it| graph.path_cost(map.index(it.from), map.index(it.to))))
        });
        let as_published =
            queries().zip(&costs).all(|(it, cost)| cost.is_some_and(|cost| it.costs.contains(&cost.into())));
        (costs == expected && as_published).then_some((costs.len(), ours, peers))
    })
}

/// The peer cuts corners, which the game does not, and its pruning can miss the shortest way. So it need
/// only find each path, and those longer than the optimum without cut corners are counted.
pub fn jump_points(maps: &[Map]) -> Result<()> {
    side_by_side(maps, "grid_pathfinding", |map, field, _| {
        let [width, depth] = map.size().map(|side| side as usize);
        let mut grid = PathingGrid::new(width, depth, false);
        map.tiles().for_each(|tile| grid.set(tile.x(), tile.y(), !field.is_open(tile)));
        grid.generate_components();

        let (queries, point) = (|| map.queries.iter(), |tile: Tile| Point::new(tile.x(), tile.y()));
        let (ours, _) = quickest(3, || Vec::from_iter(queries().map(|it| field.path(it.from, it.to))));
        let (peers, paths) = quickest(3, || {
            Vec::from_iter(queries().map(|it| grid.get_path_single_goal(point(it.from), point(it.to), false)))
        });
        let cost = |path: &Vec<Point>| -> f64 {
            path.windows(2).map(|step| if step[0].x == step[1].x || step[0].y == step[1].y { 10.0 } else { 14.0 }).sum()
        };
        let paths: Vec<_> = paths.into_iter().collect::<Option<_>>()?;
        let longer = queries().zip(&paths).filter(|(it, path)| cost(path) > *it.costs.end()).count();
        if longer > 0 {
            eprintln!("On {}, {longer} of the peer's paths are longer than ours.", map.name);
        }
        Some((paths.len(), ours, peers))
    })
}

pub fn ranges(maps: &[Map]) -> Result<()> {
    side_by_side(maps, "pathfinding", |map, field, graph| {
        let starts = map.starts();
        let reach = |from: &Tile| field.reach(*from, MOVE_BUDGET);
        let (ours, _) =
            quickest(20, || starts.iter().for_each(|from| reach(from).tiles().for_each(|it| _ = black_box(it))));
        let (peers, _) = quickest(20, || {
            starts.iter().for_each(|from| graph.range(map.index(*from)).for_each(|it| _ = black_box(it)))
        });
        let agrees = |from: &Tile| {
            let mut expected = Vec::from_iter(graph.range(map.index(*from)));
            expected.sort();
            reach(from).tiles().map(|(tile, cost)| (map.index(tile), cost)).eq(expected)
        };
        starts.iter().all(agrees).then_some((starts.len(), ours, peers))
    })
}

/// `race` gives the number of queries, our seconds and the peer's, unless the answers differ.
fn side_by_side(
    maps: &[Map],
    peer: &str,
    race: impl Fn(&Map, &Field, &Graph) -> Option<(usize, f64, f64)>,
) -> Result<()> {
    heading(&["map", "queries", "ours", &format!("`{peer}`"), "times as fast"]);
    let mut ratios = Vec::new();
    for map in maps {
        let field = map.field()?;
        let (count, ours, peers) =
            race(map, &field, &Graph::of(map, &field)).ok_or_else(|| format!("the answers differ on {}", map.name))?;
        let [ours, peers] = [ours, peers].map(|seconds| seconds * 1e6 / count as f64);
        println!("| {} | {count} | {ours:.1} µs | {peers:.1} µs | {:.2} |", map.name, peers / ours);
        ratios.push(peers / ours);
    }
    if !ratios.is_empty() {
        println!("| geometric mean | | | | {:.2} |", geometric_mean(&ratios));
    }
    Ok(())
}
