//! Which pieces make up a building, and which buildings are open to the player's eye.

use crate::space::{self, Vec3};
use bocage_rules::{Direction, Layout, Look, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// The side, in tiles, of the squares of open ground whose pieces share a mesh.
const CHUNK: i32 = 8;
/// How many tiles of ground a building can hide behind it.
const SCREENED_TILES: u8 = 3;

/// Pieces that are always shown or hidden together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Outdoors(i32, i32),
    /// `screens` has, for each direction, whether these are walls with a room on that side.
    Indoors {
        building: usize,
        floor: i32,
        screens: [bool; 4],
    },
}

/// Where the player's attention is.
#[derive(Clone, Default)]
pub struct Gaze {
    pub tiles: Vec<Tile>,
    /// The floor that is looked at.
    pub floor: i32,
}

/// A building is the ground under roofs and upper floors that join side to side.
pub struct Buildings {
    by_ground: BTreeMap<Tile, usize>,
    top_floors: Vec<i32>,
}

impl Buildings {
    pub fn of(layout: &Layout) -> Self {
        let mut covered: BTreeSet<_> = layout.roofs.iter().chain(&layout.upper_floors).map(|t| t.on_floor(0)).collect();
        let mut buildings = Self { by_ground: BTreeMap::new(), top_floors: Vec::new() };
        while let Some(first) = covered.pop_first() {
            let mut open = vec![first];
            while let Some(tile) = open.pop() {
                buildings.by_ground.insert(tile, buildings.top_floors.len());
                open.extend(Direction::ALL.iter().filter_map(|side| covered.take(&tile.toward(*side))));
            }
            buildings.top_floors.push(0);
        }
        for tile in &layout.upper_floors {
            if let Some(building) = buildings.at(*tile) {
                buildings.top_floors[building] = buildings.top_floors[building].max(tile.floor());
            }
        }
        buildings
    }

    /// A piece that hangs `overhead`, as a roof does, goes with the floor above its own.
    pub fn group(&self, look: &Look, overhead: bool, edge: Option<(Tile, Direction)>) -> Group {
        let tile = edge.map_or(space::tile_at(look.position.into()), |(tile, _)| tile);
        let (mut building, mut screens) = (self.at(tile), [false; 4]);
        if let Some((_, side)) = edge {
            let beyond = self.at(tile.toward(side));
            (screens[side as usize], screens[side.turned(2) as usize]) = (beyond.is_some(), building.is_some());
            building = building.or(beyond);
        }
        match building {
            Some(building) => Group::Indoors { building, floor: tile.floor() + i32::from(overhead), screens },
            None => Group::Outdoors(tile.x().div_euclid(CHUNK), tile.y().div_euclid(CHUNK)),
        }
    }

    /// The buildings that hold or hide a tile of the gaze, each with the highest floor that it still shows.
    pub fn opened(&self, gaze: &Gaze, forward: Vec3) -> BTreeMap<usize, i32> {
        let towards_camera = gaze.tiles.iter().flat_map(|tile| {
            let step =
                move |half_tiles: u8| space::centre(*tile) - forward * f32::from(half_tiles) * Tile::METRES / 2.0;
            (0..=2 * SCREENED_TILES).map(move |half_tiles| space::tile_at(step(half_tiles)))
        });
        let in_the_way = towards_camera.filter_map(|tile| self.at(tile));
        in_the_way.map(|building| (building, gaze.floor.min(self.top_floors[building]))).collect()
    }

    pub fn at(&self, tile: Tile) -> Option<usize> {
        self.by_ground.get(&tile.on_floor(0)).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A house of two floors at 2,2 and 3,2, and a shed at 9,2.
    fn hamlet() -> Buildings {
        let mut layout = Layout::new(12, 12);
        layout.upper_floors = vec![Tile::new(2, 2).on_floor(1)];
        layout.roofs = vec![Tile::new(2, 2).on_floor(1), Tile::new(3, 2).on_floor(1), Tile::new(9, 2)];
        Buildings::of(&layout)
    }

    #[test]
    fn a_building_opens_for_what_is_in_it_or_behind_it_and_no_higher_than_its_top_floor() {
        let (hamlet, north) = (hamlet(), -Vec3::z());
        let opened = |x, y, floor| Vec::from_iter(hamlet.opened(&Gaze { tiles: vec![Tile::new(x, y)], floor }, north));
        assert_eq!(opened(3, 2, 0), [(0, 0)]);
        assert_eq!(opened(3, 2, 3), [(0, 1)]);
        assert_eq!(opened(9, 0, 1), [(1, 0)]);
        assert_eq!(opened(9, 3, 0), []);
    }

    #[test]
    fn a_wall_belongs_to_its_building_whichever_tile_it_was_placed_on() {
        let (hamlet, look) = (hamlet(), Look::new("wall", [0.0; 3]));
        let south_wall = Group::Indoors { building: 0, floor: 0, screens: [true, false, false, false] };
        assert_eq!(hamlet.group(&look, false, Some((Tile::new(2, 2), Direction::South))), south_wall);
        assert_eq!(hamlet.group(&look, false, Some((Tile::new(2, 3), Direction::North))), south_wall);
        assert_eq!(hamlet.group(&look, false, Some((Tile::new(2, 3), Direction::South))), Group::Outdoors(0, 0));
    }
}
