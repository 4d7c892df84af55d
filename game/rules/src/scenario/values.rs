//! The kinds of value that a scenario's keys take.

use crate::{Cover, Direction, Passage, Spot, Tile, UnknownName};
use serde::{Deserialize, Deserializer, de::Error};
use toml::Spanned;

/// A tile written as `[column, row]` or `[column, row, floor]`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<i32>")]
pub(super) struct At(pub Tile);

impl TryFrom<Vec<i32>> for At {
    type Error = &'static str;

    fn try_from(numbers: Vec<i32>) -> Result<Self, Self::Error> {
        tile_of(&numbers).map(Self).ok_or("a tile is [column, row] or [column, row, floor]")
    }
}

pub(super) fn tile_of(numbers: &[i32]) -> Option<Tile> {
    match *numbers {
        [x, y] => Some(Tile::new(x, y)),
        [x, y, floor] => Some(Tile::new(x, y).on_floor(floor)),
        _ => None,
    }
}

/// One of a few names, in any letter case.
#[derive(Clone, Copy)]
pub(super) struct Word<T>(pub T);

impl<'de, T: std::str::FromStr<Err = UnknownName>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

impl std::str::FromStr for Direction {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let sides = [("north", Self::North), ("east", Self::East), ("south", Self::South), ("west", Self::West)];
        UnknownName::choose("side of a tile", name, &sides)
    }
}

#[derive(Clone, Copy)]
pub(super) struct EdgeKind(pub Cover, pub Passage);

impl std::str::FromStr for EdgeKind {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let kinds = [
            ("half", Self(Cover::Half, Passage::Blocked)),
            ("full", Self(Cover::Full, Passage::Blocked)),
            ("wall", Self(Cover::Wall, Passage::Blocked)),
            ("vault", Self(Cover::Half, Passage::Vault)),
            ("window", Self(Cover::Half, Passage::Blocked)),
            ("door", Self(Cover::Wall, Passage::Door)),
        ];
        UnknownName::choose("kind of edge", name, &kinds)
    }
}

/// The tiles between two opposite corners, on the floor of the first.
pub(super) fn rectangle(at: &Spanned<At>, to: &Option<Spanned<At>>) -> Spot {
    let (a, b) = (at.get_ref().0, to.as_ref().unwrap_or(at).get_ref().0);
    let corner = |pick: fn(i32, i32) -> i32| Tile::new(pick(a.x(), b.x()), pick(a.y(), b.y())).on_floor(a.floor());
    Spot::Tiles(corner(i32::min), corner(i32::max))
}
