//! Scenery that nobody placed: tufts and flowers on the field, and woods round it.

use super::ground::Area;
use crate::{
    region::MARGIN_TILES,
    space::{self, Vec3, variety},
};
use bocage_rules::{Field, Ground, Look, Spot, Tile};
use std::{collections::BTreeSet, f32::consts::TAU};

/// A larger field goes without, since all of it is held in batches.
const MOST_TILES: u32 = 64 * 64;

/// None grows on the designer's own `terrains`.
pub fn looks(field: &Field, terrains: &[Area]) -> Vec<Look> {
    let layout = field.layout();
    if layout.width() * layout.depth() > MOST_TILES {
        return Vec::new();
    }
    let around = |size: u32| 2 - MARGIN_TILES..size as i32 + MARGIN_TILES - 2;
    let tiles = around(layout.depth()).flat_map(|y| around(layout.width()).map(move |x| Tile::new(x, y)));
    let tiles = tiles.filter(|tile| !terrains.iter().any(|terrain| terrain.contains(space::centre(*tile).xz())));
    // By the layout, so that a scene is the same whether it was built before or after a prop was destroyed.
    let props = layout.props().filter(|(_, prop)| matches!(prop.spot, Spot::Tiles(..)));
    let taken: BTreeSet<_> = props.flat_map(|(_, prop)| prop.spot.tiles()).collect();
    tiles.filter(|tile| !taken.contains(tile)).filter_map(|tile| Some(placed(model(field, tile)?, tile))).collect()
}

fn model(field: &Field, tile: Tile) -> Option<&'static str> {
    let clear_of_field =
        [(-2, -2), (2, -2), (-2, 2), (2, 2)].iter().all(|(dx, dy)| !field.contains(tile.offset(*dx, *dy)));
    let odds: &[(&str, f32)] = match field.layout().ground_at(tile) {
        Ground::Grass if field.contains(tile) => &[("grass-tuft", 0.16), ("flowers", 0.22)],
        Ground::Grass if clear_of_field => &[("tree", 0.07), ("poplar", 0.09), ("bush", 0.17)],
        Ground::Grass if !field.contains(tile) => &[("bush", 0.3)],
        Ground::Road | Ground::Mud if field.contains(tile) => &[("stones", 0.08)],
        Ground::Wheat if field.contains(tile) => &[("wheat", 1.0)],
        _ => &[],
    };
    odds.iter().find(|(_, below)| variety(tile, 10) < *below).map(|(name, _)| *name)
}

fn placed(model: &str, tile: Tile) -> Look {
    let offset = Vec3::new(variety(tile, 11) - 0.5, 0.0, variety(tile, 12) - 0.5) * 1.4;
    let rotation = space::yaw(variety(tile, 13) * TAU);
    let mut look = space::look(&format!("models/props/{model}.glb"), space::centre(tile) + offset, rotation);
    look.scale = [0.85 + variety(tile, 14) * 0.4; 3];
    look
}
