//! Rooms, storeys, doors and windows, from the pieces of the building kit.

use super::{
    Area, Plan, Stroke,
    grid::{Grid, Tiles, above, name_of, outline, rim},
    roofs,
};
use bocage_level::{Layer, Level, Piece, Pose, Thing};
use bocage_rules::{Direction, Ground, Layout, Spot, Tile};

/// The most tiles of one room, storey or roof.
const MOST_TILES: usize = 900;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    /// Under slates.
    Stone,
    /// Under tiles.
    Timber,
}

impl Material {
    pub const ALL: [Self; 2] = [Self::Stone, Self::Timber];

    pub fn of(thing: &Thing) -> Self {
        if ["timber-", "roof-tile-"].iter().any(|it| name_of(thing).starts_with(it)) {
            Self::Timber
        } else {
            Self::Stone
        }
    }

    pub fn roof(self) -> &'static str {
        ["slate", "tile"][self as usize]
    }

    /// A `wall`, a `window`, a `door` or, in stone, a `parapet`, with its outside towards a side of a tile.
    pub fn edge(self, part: &str, tile: Tile, side: Direction) -> (Spot, Piece) {
        let file = format!("prefabs/{}-{part}.rgs", ["house", "timber"][self as usize]);
        (Spot::Edge(tile, side), Piece::Prefab(Pose::on(tile, side).look(&file)))
    }
}

pub fn is_of_building(thing: &Thing) -> bool {
    ["house-", "timber-", "tower-"].iter().any(|kit| name_of(thing).starts_with(kit))
}

fn scenery(name: &str, tile: Tile, north: Direction) -> Piece {
    Piece::Scenery(Pose::on(tile, north).look(&format!("prefabs/{name}.rgs")))
}

/// Walls with windows and a door, a floor, and a roof. It shares the walls that it meets, and indoors it needs no roof.
pub fn room(level: &Level, area: Area, material: Material, front: Direction) -> Plan {
    let (grid, floor) = (Grid::of(level), area.first.floor());
    if !grid.field.covers_all(area) || area.tiles().nth(MOST_TILES).is_some() {
        return Plan::outlining(area.spot());
    }
    let tiles: Tiles = area.tiles().collect();
    let mut edges = rim(&tiles);
    edges.retain(|(tile, side)| !grid.edge(*tile, *side).is_some_and(is_of_building));
    let ways_in = edges.iter().filter(|(tile, side)| grid.is_free(*tile) && grid.is_free(tile.toward(*side)));
    let off_middle = |tile: &Tile| (tile.x() - area.middle().x()).abs() + (tile.y() - area.middle().y()).abs();
    let door = ways_in.min_by_key(|(tile, side)| (*side != front, off_middle(tile))).copied();
    let wall = |&(tile, side): &(Tile, Direction)| {
        let along =
            if (side as usize).is_multiple_of(2) { tile.x() - area.middle().x() } else { tile.y() - area.first.y() };
        let part = match along % 2 != 0 && !grid.is_indoors(tile.toward(side)) {
            _ if door == Some((tile, side)) => "door",
            true => "window",
            false => "wall",
        };
        material.edge(part, tile, side)
    };
    let below = tiles.iter().map(|tile| tile.on_floor(floor - 1)).collect();
    let mut plan =
        Plan::placing(level, Layer::Prop, edges.iter().map(wall).collect()).and(roofs::stripped(level, &below));
    plan.add.extend(floors(&grid, &tiles, "floor", None));
    plan.add.extend(roofs::fit(
        &tiles.iter().copied().filter(|it| !grid.is_indoors(*it)).collect(),
        material,
        roofs::lengthwise,
    ));
    plan.paint.extend(tiles.iter().filter(|_| floor == 0).map(|tile| (*tile, Ground::Planks)));
    Plan { spots: vec![area.spot()], ..plan }
}

fn floors(grid: &Grid, tiles: &Tiles, name: &str, well: Option<Tile>) -> Vec<Piece> {
    let wells = grid.stairwells();
    let bare = tiles.iter().filter(|tile| !grid.has_floor(**tile) && !wells.contains(tile) && well != Some(**tile));
    bare.map(|tile| scenery(name, *tile, Direction::North)).collect()
}

/// The top floor of the building that is clicked, or of the part of one that is dragged over.
pub fn top_of(grid: &Grid, stroke: Stroke) -> Option<Tiles> {
    let start = stroke.roof(grid.level).filter(|_| stroke.is_click()).map_or(stroke.first(), |(tile, _)| tile);
    let floors = (start.floor()..Layout::MAX_FLOORS as i32).rev().map(|floor| start.on_floor(floor));
    let top = floors.into_iter().find(|tile| grid.has_roof(*tile) || grid.has_floor(*tile)).unwrap_or(start);
    let tiles: Tiles = match stroke.is_click() {
        false => stroke.area().tiles().take(MOST_TILES + 1).map(|tile| tile.on_floor(top.floor())).collect(),
        true if grid.has_roof(top) => grid.roof_at(top),
        true => Some(grid.flood(top, |tile, side| grid.edge(tile, side).is_none()))
            .filter(|room| rim(room).into_iter().all(|(tile, side)| grid.edge(tile, side).is_some()))?,
    };
    ((1..=MOST_TILES).contains(&tiles.len()) && tiles.iter().all(|tile| grid.field.covers(*tile))).then_some(tiles)
}

/// Another floor on a building, with a way up to it: under the roof, or as a flat roof with a parapet.
pub fn storey(level: &Level, stroke: Stroke, is_flat: bool) -> Option<Plan> {
    let grid = Grid::of(level);
    let below =
        top_of(&grid, stroke).filter(|tiles| tiles.iter().all(|it| it.floor() + 1 < Layout::MAX_FLOORS as i32))?;
    let under = |(tile, side): (Tile, Direction)| grid.edge(tile, side);
    let bearing = rim(&below)
        .into_iter()
        .filter_map(under)
        .find(|wall| is_of_building(wall) && !name_of(wall).ends_with("parapet"))?;
    let wall = |(tile, side): (Tile, Direction)| match grid.edge(tile, side) {
        _ if is_flat => Material::Stone.edge("parapet", above(tile), side),
        Some(it) if name_of(it).ends_with("window") || name_of(it).ends_with("door") => {
            Material::of(it).edge("window", above(tile), side)
        }
        other => Material::of(other.unwrap_or(bearing)).edge("wall", above(tile), side),
    };
    let edges = rim(&below).into_iter().filter(|(tile, side)| grid.edge(above(*tile), *side).is_none());
    let tiles: Tiles = below.iter().copied().map(above).collect();
    let mut plan = Plan::placing(level, Layer::Prop, edges.map(wall).collect()).and(roofs::stripped(level, &below));
    let has_way_up = level.layout.stairs.iter().any(|[_, head]| tiles.contains(head));
    let way_up = if has_way_up { None } else { way_up(&grid, &below) };
    plan.add.extend(floors(
        &grid,
        &tiles,
        if is_flat { "floor-stone" } else { "floor" },
        way_up.as_ref().map(|(at, _)| above(*at)),
    ));
    plan.add.extend(way_up.map(|(_, piece)| piece));
    if !is_flat {
        let old = level.things.iter().find(|it| it.layer == Layer::Roof && below.contains(&Area::of(it.spot).first));
        plan.add.extend(roofs::fit(&tiles, Material::of(old.unwrap_or(bearing)), roofs::lengthwise));
    }
    Some(Plan { spots: outline(&tiles), ..plan })
}

/// Stairs along a wall if they fit, or else a ladder, where they cut off no part of either floor.
fn way_up(grid: &Grid, tiles: &Tiles) -> Option<(Tile, Piece)> {
    let is_door = |thing: &Thing| name_of(thing).ends_with("door");
    let is_free = |tile: Tile| tiles.contains(&tile) && grid.is_free(tile);
    let is_spare = |tile: Tile| {
        let is_doorway = Direction::ALL.into_iter().any(|side| grid.edge(tile, side).is_some_and(is_door));
        is_free(tile) && !is_doorway && !grid.level.layout.stairs.iter().any(|ends| ends.contains(&tile))
    };
    let walk = |start, without: Option<Tile>| {
        let is_open = |tile: Tile| is_free(tile) && Some(tile) != without;
        grid.flood(start, |tile, side| is_open(tile.toward(side)) && grid.edge(tile, side).is_none_or(is_door)).len()
    };
    let leaves_whole_above = |&(at, way): &(Tile, Direction)| {
        grid.flood(at.toward(way), |tile, side| tiles.contains(&tile.toward(side)) && tile.toward(side) != at).len() + 1
            == tiles.len()
    };
    let mut places = Vec::from_iter(tiles.iter().flat_map(|tile| Direction::ALL.map(|way| (*tile, way))));
    places.retain(|(at, way)| is_spare(*at) && tiles.contains(&at.toward(*way)));
    places.sort_by_key(|(at, way)| [1, 3].iter().all(|turn| grid.edge(*at, way.turned(*turn)).is_none()));
    let takes_stairs = |&(at, way): &(Tile, Direction)| {
        let foot = at.toward(way.turned(2));
        is_free(foot) && grid.edge(foot, way).is_none() && walk(foot, Some(at)) + 1 == walk(foot, None)
    };
    let stairs = places.iter().find(|place| takes_stairs(place) && leaves_whole_above(place));
    let stairs = stairs.map(|&(at, way)| (at, Piece::Prefab(Pose::on(at, way).look("prefabs/stairs.rgs"))));
    stairs.or_else(|| {
        places.iter().find(|place| leaves_whole_above(place)).map(|&(at, way)| (at, scenery("ladder", at, way)))
    })
}

/// A door, a window or a plain wall, of the same material and the same way round as what it replaces.
pub fn opening(level: &Level, stroke: Stroke, part: &str) -> Plan {
    let grid = Grid::of(level);
    let piece = |(tile, side): (Tile, Direction)| match grid.edge(tile, side).map(|old| (Material::of(old), old.spot)) {
        Some((material, Spot::Edge(tile, side))) => material.edge(part, tile, side),
        _ => Material::Stone.edge(part, tile, side),
    };
    let edges = stroke.wall(level).map_or_else(|| stroke.edges(), |edge| vec![edge]);
    Plan::placing(level, Layer::Prop, edges.into_iter().map(piece).collect())
}
