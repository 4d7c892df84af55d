//! Fills a whole enclosure with ground or a prefab, or scatters either over an area.

use super::{
    Area, Plan, Prefab, Spread, Stroke,
    grid::{Grid, Tiles, outline, rim},
};
use bocage_level::{Layer, Level, Pose, scripts::Shape, space};
use bocage_rules::{Direction, Ground, Tile};
use std::f32::consts::TAU;

const MOST_PIECES: usize = 2000;
/// The share of an area's tiles that one scattering falls on.
const DENSITY: f32 = 0.2;

/// As far as the same ground goes without crossing a hedge or a wall. Upstairs, the walls below count too.
fn enclosure(grid: &Grid, start: Tile) -> Tiles {
    let (layout, below) = (&grid.level.layout, (start.floor() - 1).max(0));
    grid.flood(start, |tile, side| {
        let is_same = layout.ground_at(tile.toward(side).on_floor(0)) == layout.ground_at(start.on_floor(0));
        is_same && [tile, tile.on_floor(below)].iter().all(|tile| grid.edge(*tile, side).is_none())
    })
}

/// It falls elsewhere each time that the level has changed.
fn scattered(grid: &Grid, stroke: Stroke, salt: u32) -> (Area, Tiles) {
    let tile = stroke.first();
    let area = if stroke.is_click() { Area::between(tile.offset(-2, -2), tile.offset(2, 2)) } else { stroke.area() };
    (area, area.tiles().filter(|tile| grid.field.covers(*tile) && space::variety(*tile, salt) < DENSITY).collect())
}

pub fn paint(level: &Level, stroke: Stroke, ground: Ground, spread: Spread) -> Plan {
    let (spots, tiles) = match spread {
        Spread::Draw => (vec![stroke.area().spot()], stroke.area().tiles().collect()),
        Spread::Fill => {
            let tiles = enclosure(&Grid::of(level), stroke.first().on_floor(0));
            (outline(&tiles), tiles)
        }
        Spread::Scatter => {
            let salt = level.layout.ground.iter().filter(|it| **it == ground).count() as u32;
            let (area, tiles) = scattered(&Grid::of(level), stroke, salt);
            (vec![area.spot()], tiles)
        }
    };
    Plan { spots, paint: tiles.into_iter().map(|tile| (tile.on_floor(0), ground)).collect(), ..Plan::default() }
}

/// What stands on edges goes round the enclosure. Nothing is replaced.
pub fn fill(level: &Level, stroke: Stroke, prefab: &Prefab, north: Direction) -> Plan {
    let grid = Grid::of(level);
    let tiles = enclosure(&grid, stroke.first());
    let poses: Vec<_> = match prefab.shape {
        Shape::Tiles => tiles.iter().map(|tile| Pose::on(*tile, north)).collect(),
        _ => rim(&tiles)
            .into_iter()
            .filter(|(tile, side)| grid.edge(*tile, *side).is_none())
            .map(|(tile, side)| Pose::on(tile, side))
            .collect(),
    };
    Plan { spots: outline(&tiles), ..fitting(&grid, prefab, poses, &tiles) }
}

pub fn scatter(level: &Level, stroke: Stroke, prefab: &Prefab) -> Plan {
    let (grid, salt) = (Grid::of(level), level.things.len() as u32);
    let (area, tiles) = scattered(&grid, stroke, salt);
    let pose = |tile: Tile| {
        let chance = |which: u32| space::variety(tile, salt.wrapping_add(which << 20));
        let pose = Pose::on(tile, Direction::North.turned((chance(1) * 4.0) as usize));
        let nudge = space::Vec3::new(chance(2) - 0.5, 0.0, chance(3) - 0.5) * Tile::METRES * 0.6;
        if prefab.layer == Layer::Scenery {
            pose.placed(pose.position() + nudge, space::yaw(chance(1) * TAU))
        } else {
            pose
        }
    };
    let poses = tiles
        .into_iter()
        .map(pose)
        .filter(|it| prefab.shape == Shape::Tiles || grid.edge(it.tile(), it.facing().turned(2)).is_none());
    Plan { spots: vec![area.spot()], ..fitting(&grid, prefab, poses.collect(), &area.tiles().collect()) }
}

/// Those of some poses at which a prefab lies on free tiles of a room, and on none of the others.
fn fitting(grid: &Grid, prefab: &Prefab, mut poses: Vec<Pose>, room: &Tiles) -> Plan {
    let (mut taken, wells) = (Tiles::new(), grid.stairwells());
    let is_free = |tile: Tile| match prefab.layer {
        Layer::Floor => !grid.has_floor(tile) && !wells.contains(&tile),
        Layer::Roof => !grid.has_roof(tile),
        _ => grid.is_free(tile) && grid.level.layout.ground_at(tile) != Ground::Water || prefab.layer == Layer::Scenery,
    };
    poses.retain(|pose| {
        let tiles = Vec::from_iter(pose.spot(prefab.shape, prefab.footprint).tiles().take(MOST_PIECES));
        let fits = tiles.iter().all(|tile| room.contains(tile) && is_free(*tile) && !taken.contains(tile));
        taken.extend(tiles.into_iter().filter(|_| fits));
        fits || prefab.shape != Shape::Tiles
    });
    poses.truncate(MOST_PIECES);
    Plan::posing(grid.level, prefab, poses)
}
