//! Fits pitched roofs to any set of tiles, from slices that are one tile long.

use super::{
    Area, Material, Plan,
    grid::{Tiles, name_of, outline},
    group::nodes_of,
};
use bocage_level::{Layer, Level, Piece, Pose, Thing};
use bocage_rules::Direction;

/// The widths that slices come in.
const NARROWEST: i32 = 2;
const WIDEST: i32 = 5;

/// The usual way for a ridge.
pub fn lengthwise(area: Area) -> Direction {
    if area.width() >= area.depth() { Direction::East } else { Direction::South }
}

pub fn other_way(ridge: Direction) -> Direction {
    if ridge == Direction::East { Direction::South } else { Direction::East }
}

/// `ridge` says whether a rectangle's ridge runs east or south.
pub fn fit(tiles: &Tiles, material: Material, ridge: impl Fn(Area) -> Direction) -> Vec<Piece> {
    rectangles(tiles.clone()).into_iter().flat_map(|area| over(area, material, ridge(area))).collect()
}

/// The largest first, so that a wing gets a roof of its own.
fn rectangles(mut tiles: Tiles) -> Vec<Area> {
    let mut found = Vec::new();
    loop {
        let has = |tile| tiles.contains(&tile);
        let corners = tiles.iter().filter(|tile| !has(tile.offset(-1, 0)) || !has(tile.offset(0, -1)));
        let areas = corners.flat_map(|&first| {
            let rows = (0..).map(move |y| (y, (0..).take_while(|x| has(first.offset(*x, y))).count() as i32));
            rows.scan(i32::MAX, move |narrowest, (y, width)| {
                *narrowest = width.min(*narrowest);
                (width > 0).then(|| Area { first, last: first.offset(*narrowest - 1, y) })
            })
        });
        let Some(largest) = areas.min_by_key(|area| -area.width() * area.depth()) else { return found };
        tiles.retain(|tile| !largest.spot().contains(*tile));
        found.push(largest);
    }
}

/// One that is too wide for a single ridge gets several, side by side.
fn over(area: Area, material: Material, ridge: Direction) -> Vec<Piece> {
    let sides =
        |ridge| if ridge == Direction::East { (area.width(), area.depth()) } else { (area.depth(), area.width()) };
    let ridge = if sides(ridge).1 < NARROWEST { other_way(ridge) } else { ridge };
    let (length, span) = sides(ridge);
    let tile = |along, across| {
        if ridge == Direction::East { area.first.offset(along, across) } else { area.first.offset(across, along) }
    };
    let ridges = if span < NARROWEST { 0 } else { (span + WIDEST - 1) / WIDEST };
    let slice = |(index, along): (i32, i32)| {
        let (from, to) = (span * index / ridges, span * (index + 1) / ridges);
        let end = if along == 0 || along == length - 1 { "-end" } else { "" };
        // A gable is on the +x side, so the first slice is turned about.
        let facing = ridge.turned(if along == 0 { 3 } else { 1 });
        let pose = Pose::covering(Area::between(tile(along, from), tile(along, to - 1)).spot(), facing);
        Piece::Scenery(pose.look(&format!("prefabs/roof-{}-{}{end}.rgs", material.roof(), to - from)))
    };
    (0..ridges).flat_map(|index| (0..length).map(move |along| (index, along))).map(slice).collect()
}

/// Takes the roofs off some tiles. What they covered besides is roofed anew.
pub fn stripped(level: &Level, tiles: &Tiles) -> Plan {
    let is_over = |thing: &&Thing| thing.layer == Layer::Roof && thing.spot.tiles().any(|tile| tiles.contains(&tile));
    let slices = Vec::from_iter(level.things.iter().filter(is_over));
    let rest = slices.iter().flat_map(|slice| slice.spot.tiles()).filter(|tile| !tiles.contains(tile));
    let add = slices.first().map(|slice| fit(&rest.collect(), Material::of(slice), lengthwise));
    Plan { remove: nodes_of(&slices), add: add.unwrap_or_default(), ..Plan::default() }
}

pub fn replaced(level: &Level, tiles: &Tiles, material: Material, is_across: bool) -> Plan {
    let mut plan = Plan { spots: outline(tiles), ..stripped(level, tiles) };
    plan.add.extend(fit(
        tiles,
        material,
        |area| if is_across { other_way(lengthwise(area)) } else { lengthwise(area) },
    ));
    plan
}

/// If some things are all slices, the same roof with its ridge the other way.
pub fn turned(things: &[&Thing]) -> Option<Plan> {
    let is_slice =
        |thing: &&Thing| Material::ALL.iter().any(|it| name_of(thing).starts_with(&format!("roof-{}", it.roof())));
    let first = things.first().filter(|_| things.iter().all(is_slice))?;
    let ridge = if (first.pose.facing() as usize).is_multiple_of(2) { Direction::South } else { Direction::East };
    let add = fit(&things.iter().flat_map(|slice| slice.spot.tiles()).collect(), Material::of(first), |_| ridge);
    Some(Plan { add, remove: nodes_of(things), selects_added: true, ..Plan::default() })
}
