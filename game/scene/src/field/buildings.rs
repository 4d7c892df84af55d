//! Which pieces make up a building, and which buildings are open to the player's eye.

use crate::{
    camera::PITCH,
    space::{self, Vec3},
};
use bocage_rules::{Direction, Layout, Tile};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// The side, in tiles, of the squares of open ground whose pieces share a batch.
const CHUNK: i32 = 6;
/// The metres by which a roof rises above its storey.
const RIDGE: f32 = 2.5;
/// The floor that roofs count as, which is above any that is looked at.
const ROOFS: i32 = i32::MAX;

/// Where a piece stands.
#[derive(Clone, Copy)]
pub enum Place {
    Tile(Tile),
    Roof(Tile),
    Edge { tile: Tile, side: Direction, is_door: bool },
}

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

impl Group {
    /// Whether its pieces are hidden, and whether they are lowered, when some buildings are open.
    pub fn cut(self, opened: &BTreeMap<usize, i32>, forward: Vec3) -> (bool, bool) {
        let Self::Indoors { building, floor, screens } = self else { return (false, false) };
        let Some(&top) = opened.get(&building) else { return (false, false) };
        let in_front = |side: &Direction| screens[*side as usize] && space::vector(*side).dot(&forward) > 0.2;
        (floor > top, floor == top && Direction::ALL.iter().any(in_front))
    }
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

    pub fn group(&self, place: Place) -> Group {
        let (tile, building, floor, screens) = match place {
            Place::Tile(tile) => (tile, self.at(tile), tile.floor(), [false; 4]),
            Place::Roof(tile) => (tile, self.at(tile), ROOFS, [false; 4]),
            Place::Edge { tile, side, is_door } => {
                let (own, beyond, mut screens) = (self.at(tile), self.at(tile.toward(side)), [false; 4]);
                if !is_door {
                    (screens[side as usize], screens[side.turned(2) as usize]) = (beyond.is_some(), own.is_some());
                }
                (tile, own.or(beyond), tile.floor(), screens)
            }
        };
        match building {
            Some(building) => Group::Indoors { building, floor, screens },
            None => Group::Outdoors(tile.x().div_euclid(CHUNK), tile.y().div_euclid(CHUNK)),
        }
    }

    /// The buildings that hold or hide a tile of the gaze or a unit, each with the highest floor that it still shows.
    pub fn opened(&self, gaze: &Gaze, units: &[Tile], forward: Vec3) -> BTreeMap<usize, i32> {
        // The last word on a building is that of the unit nearest to the floor looked at, and then the gaze's.
        let mut units = units.to_vec();
        units.sort_by_key(|tile| Reverse((tile.floor().abs_diff(gaze.floor), tile.floor())));
        let wishes =
            units.iter().map(|tile| (*tile, tile.floor())).chain(gaze.tiles.iter().map(|tile| (*tile, gaze.floor)));
        let open = |(tile, floor): (Tile, i32)| {
            self.in_the_way(tile, forward).map(move |building| (building, floor.min(self.top_floors[building])))
        };
        wishes.flat_map(open).collect()
    }

    /// The buildings that the line from a tile to the camera passes through.
    fn in_the_way(&self, tile: Tile, forward: Vec3) -> impl Iterator<Item = usize> {
        let height = |top_floor: i32| (top_floor + 1) as f32 * space::FLOOR_HEIGHT + RIDGE;
        let line =
            (0u8..).map(move |metres| space::centre(tile) + (space::up(PITCH.tan()) - forward) * f32::from(metres));
        let line = line.take_while(move |point| point.y < height(Layout::MAX_FLOORS as i32));
        line.filter_map(move |point| self.at(space::tile_at(point)).filter(|it| point.y < height(self.top_floors[*it])))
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
        let opened =
            |x, y, floor| Vec::from_iter(hamlet.opened(&Gaze { tiles: vec![Tile::new(x, y)], floor }, &[], north));
        assert_eq!(opened(3, 2, 0), [(0, 0)]);
        assert_eq!(opened(3, 2, 3), [(0, 1)]);
        assert_eq!(opened(9, 0, 1), [(1, 0)]);
        assert_eq!(opened(9, 3, 0), []);
    }

    #[test]
    fn a_wall_belongs_to_its_building_whichever_tile_it_was_placed_on() {
        let wall = |y, side, is_door| hamlet().group(Place::Edge { tile: Tile::new(2, y), side, is_door });
        let south_wall = Group::Indoors { building: 0, floor: 0, screens: [true, false, false, false] };
        assert_eq!(wall(2, Direction::South, false), south_wall);
        assert_eq!(wall(3, Direction::North, false), south_wall);
        assert_eq!(wall(3, Direction::South, false), Group::Outdoors(0, 0));

        let (opened, north) = (BTreeMap::from([(0, 0)]), -Vec3::z());
        assert_eq!(south_wall.cut(&opened, north), (false, true));
        assert_eq!(wall(2, Direction::South, true).cut(&opened, north), (false, false), "a door is kept whole");
    }

    #[test]
    fn a_building_opens_for_any_unit_in_it_or_behind_it_at_the_floor_nearest_to_the_gaze() {
        let (hamlet, north, upstairs) = (hamlet(), -Vec3::z(), Tile::new(2, 2).on_floor(1));
        let opened =
            |units: &[Tile], floor| Vec::from_iter(hamlet.opened(&Gaze { tiles: vec![], floor }, units, north));
        assert_eq!(opened(&[upstairs, Tile::new(9, 0)], 0), [(0, 1), (1, 0)]);
        assert_eq!(opened(&[upstairs, Tile::new(3, 2)], 0), [(0, 0)]);
        assert_eq!(opened(&[upstairs, Tile::new(3, 2)], 1), [(0, 1)]);
        assert_eq!(opened(&[Tile::new(6, 2)], 0), []);
        let annex_roof = hamlet.group(Place::Roof(Tile::new(3, 2)));
        assert_eq!(annex_roof.cut(&BTreeMap::from([(0, 1)]), north), (true, false));
    }
}
