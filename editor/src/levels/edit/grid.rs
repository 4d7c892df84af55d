//! What stands where in a level, for the tools that must fit things in among the rest.

use super::Area;
use bocage_level::{Layer, Level, Thing};
use bocage_rules::{Direction, Spot, Tile};
use std::collections::{BTreeMap, BTreeSet};

pub type Tiles = BTreeSet<Tile>;

pub struct Grid<'a> {
    pub level: &'a Level,
    pub field: Area,
    /// Props and units, by their [`slots`].
    taken: BTreeMap<[Tile; 2], &'a Thing>,
}

impl<'a> Grid<'a> {
    pub fn of(level: &'a Level) -> Self {
        let standing = level.things.iter().filter(|thing| [Layer::Prop, Layer::Unit].contains(&thing.layer));
        let taken = standing.flat_map(|thing| slots(thing.spot).map(move |slot| (slot, thing))).collect();
        Self { level, field: Area::of_field(&level.layout), taken }
    }

    pub fn edge(&self, tile: Tile, side: Direction) -> Option<&'a Thing> {
        self.taken.get(&slots(Spot::Edge(tile, side)).next()?).copied()
    }

    pub fn has_floor(&self, tile: Tile) -> bool {
        self.field.covers(tile) && (tile.floor() == 0 || self.level.layout.upper_floors.binary_search(&tile).is_ok())
    }

    pub fn has_roof(&self, tile: Tile) -> bool {
        self.level.layout.roofs.binary_search(&tile).is_ok()
    }

    /// Whether it has a roof or a floor over it.
    pub fn is_indoors(&self, tile: Tile) -> bool {
        self.has_roof(tile) || self.has_floor(above(tile))
    }

    pub fn is_free(&self, tile: Tile) -> bool {
        self.has_floor(tile) && !self.taken.contains_key(&[tile; 2])
    }

    /// The tiles that must stay open over stairs and ladders.
    pub fn stairwells(&self) -> Tiles {
        let over = |[foot, head]: &[Tile; 2]| match foot.on_floor(head.floor()) {
            over if over.touches(*head) => over,
            _ => Tile::new(foot.x().midpoint(head.x()), foot.y().midpoint(head.y())).on_floor(head.floor()),
        };
        self.level.layout.stairs.iter().map(over).collect()
    }

    /// The tiles of the field that can be reached from one by steps that are allowed.
    pub fn flood(&self, start: Tile, allows: impl Fn(Tile, Direction) -> bool) -> Tiles {
        let (mut reached, mut waiting) = (Tiles::new(), vec![start]);
        while let Some(tile) = waiting.pop() {
            if self.field.covers(tile) && reached.insert(tile) {
                waiting.extend(
                    Direction::ALL.into_iter().filter(|side| allows(tile, *side)).map(|side| tile.toward(side)),
                );
            }
        }
        reached
    }

    /// The tiles of one unbroken roof.
    pub fn roof_at(&self, tile: Tile) -> Tiles {
        self.flood(tile, |tile, side| self.has_roof(tile.toward(side)))
    }
}

pub fn above(tile: Tile) -> Tile {
    tile.on_floor(tile.floor() + 1)
}

/// The edges round some tiles, each from the inside.
pub fn rim(tiles: &Tiles) -> Vec<(Tile, Direction)> {
    let sides = tiles.iter().flat_map(|tile| Direction::ALL.map(|side| (*tile, side)));
    sides.filter(|(tile, side)| !tiles.contains(&tile.toward(*side))).collect()
}

pub fn outline(tiles: &Tiles) -> Vec<Spot> {
    rim(tiles).into_iter().map(|(tile, side)| Spot::Edge(tile, side)).collect()
}

/// Each tile of a spot twice over, or an edge's two tiles, whichever of them it was placed from.
pub fn slots(spot: Spot) -> impl Iterator<Item = [Tile; 2]> {
    let mut tiles = spot.tiles();
    let near = matches!(spot, Spot::Edge(..)).then(|| tiles.next()).flatten();
    // A footprint can be typed far larger than any field.
    tiles.take(1 << 14).map(move |tile| [near.unwrap_or(tile), tile])
}

/// The name of the prefab that a thing is made from, without its folder.
pub fn name_of(thing: &Thing) -> &str {
    thing.prefab.trim_start_matches("prefabs/").trim_end_matches(".rgs")
}
