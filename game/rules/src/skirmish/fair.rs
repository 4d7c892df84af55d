//! A map that is the same from either end: its west half, and that half again, turned about the middle.

use super::{garrison::muster_squad, site::Site, survey::Survey};
use crate::{Layout, Look, Objective, Prop, Side, Spawn, Spot, Tile};
use std::sync::Arc;

const AXIS_NAMES: [&str; 6] = ["Brandt", "Engel", "Falk", "Kessler", "Roth", "Vogel"];
/// The enemy's turns through which the middle must be held, so that the side that gets there second can answer.
const ROUNDS_TO_HOLD: u32 = 3;

/// Fills the west half: a squad, and cover along the lane where the halves meet.
pub(super) fn muster(site: &mut Site, survey: &Survey) {
    muster_squad(site, survey);
    let (x, depth) = (site.layout.width() as i32 - 2, site.layout.depth() as i32);
    for y in (1..depth - 1).step_by(4) {
        let name = site.pick(&["crate", "barrels", "sandbags", "crate-stack"]);
        site.scatter(name, [Tile::new(x, y), Tile::new(x, y + 1)]);
    }
}

pub(super) fn doubled(half: &Layout) -> Layout {
    let (width, depth) = (2 * half.width() as i32, half.depth() as i32);
    let turned = |tile: Tile| Tile::new(width - 1 - tile.x(), depth - 1 - tile.y()).on_floor(tile.floor());
    let turned_look = |look: &Look| {
        let ([east, up, south], [x, y, z, w]) = (look.position, look.rotation);
        let [right, bottom] = [width, depth].map(|tiles| (tiles - 1) as f32 * Tile::METRES);
        Look { position: [right - east, up, bottom - south], rotation: [z, w, -x, -y], ..look.clone() }
    };
    let both = |tiles: &[Tile]| tiles.iter().flat_map(|tile| [*tile, turned(*tile)]).collect();

    let mut whole = Layout::new(width as u32, depth as u32);
    let tiles = Spot::Tiles(Tile::new(0, 0), Tile::new(width - 1, depth - 1)).tiles();
    whole.ground = tiles.map(|tile| half.ground_at(if tile.x() < width / 2 { tile } else { turned(tile) })).collect();
    (whole.upper_floors, whole.roofs) = (both(&half.upper_floors), both(&half.roofs));
    whole.stairs = half.stairs.iter().flat_map(|ends| [*ends, ends.map(turned)]).collect();
    whole.scenery = half.scenery.iter().flat_map(|look| [look.clone(), turned_look(look)]).collect();
    for (_, prop) in half.props() {
        let spot = match prop.spot {
            Spot::Tiles(first, last) => Spot::Tiles(turned(last), turned(first)),
            Spot::Edge(tile, side) => Spot::Edge(turned(tile), side.turned(2)),
        };
        whole.add_prop(prop.clone());
        whole.add_prop(Prop { spot, look: prop.look.as_deref().map(turned_look).map(Arc::new), ..prop.clone() });
    }
    let opposite = |(spawn, name): (&Spawn, &str)| Spawn {
        name: name.into(),
        facing: spawn.facing.turned(2),
        ..Spawn::new(Side::Axis, &spawn.class, turned(spawn.at))
    };
    whole.spawns = half.spawns.iter().cloned().chain(half.spawns.iter().zip(AXIS_NAMES).map(opposite)).collect();

    let corner = Tile::new(width / 2 - 2, depth / 2 - 2);
    let zone = Some(Spot::Tiles(corner, turned(corner)));
    whole.objectives =
        Side::BOTH.map(|side| Objective { zone, rounds: ROUNDS_TO_HOLD, ..Objective::new("hold", side) }).into();
    whole.mission = half.mission.clone();
    (whole.mission.downed_sides, whole.mission.surrendering_sides) = (Side::BOTH.into(), Side::BOTH.into());
    whole
}
