//! The buildings that were made with the editor's room tools, as `assets/source/buildings.toml` lists their pieces.

use super::{catalogue::Prefab, footprint::Footprint, site::Site};
use crate::{Direction, Ground, Layout, Spot, Tile, parse_toml};
use serde::Deserialize;
use std::{collections::BTreeMap, sync::LazyLock};

/// Its door is on its south side.
#[derive(Deserialize)]
pub(super) struct House {
    pub size: [i32; 2],
    /// A prefab, its column, row and floor, and the quarter turns that it is given.
    pieces: Vec<(String, i32, i32, i32, usize)>,
}

pub(super) static HOUSES: LazyLock<BTreeMap<String, House>> = LazyLock::new(|| {
    parse_toml(include_str!("../../../../assets/source/buildings.toml")).expect("the table of buildings is sound")
});

impl House {
    /// Builds it with its door on the front of a footprint of its size, and gives the tiles outside its front doors.
    pub fn raise(&self, site: &mut Site, footprint: Footprint) -> Vec<Tile> {
        let (own, mut doorsteps) = (footprint.turned(2), Vec::new());
        site.built_on.extend(own.tiles());
        site.paint(own.tiles(), Ground::Planks);
        for (name, x, y, floor, quarters) in &self.pieces {
            let (tile, north, prefab) =
                (own.tile(*x, *y).on_floor(*floor), own.front.turned(*quarters), Prefab::named(name));
            let head = tile.toward(north).on_floor(floor + 1);
            match prefab.part.as_deref() {
                Some("floor") => site.add_floor(name, tile, north),
                Some("stairs") => {
                    site.add_prop(name, tile, north);
                    site.add_stairs([tile.toward(north.turned(2)), head]);
                }
                Some("ladder") => {
                    site.add_scenery(name, tile, north);
                    site.add_stairs([tile, head]);
                }
                Some(_) => {
                    let [width, depth] = prefab.footprint();
                    site.add_scenery(name, tile, north);
                    site.layout.roofs.extend(Footprint { origin: tile, front: north, width, depth }.tiles());
                }
                None if prefab.shape.is_some() => site.add_edge(name, tile, north),
                None => drop(site.add_prop(name, tile, north)),
            }
            let outside = tile.toward(north);
            let is_front_door = prefab.shape.as_deref() == Some("door") && north == footprint.front && *floor == 0;
            doorsteps.extend((is_front_door && !own.spot().contains(outside)).then_some(outside));
        }
        doorsteps
    }

    pub fn layout(&self, name: &str) -> Layout {
        let [width, depth] = self.size;
        let mut site = Site::new(width as u32, depth as u32, 0);
        self.raise(
            &mut site,
            Footprint::facing(Spot::Tiles(Tile::new(0, 0), Tile::new(width - 1, depth - 1)), Direction::South),
        );
        site.layout.mission.id = name.into();
        site.layout
    }
}
