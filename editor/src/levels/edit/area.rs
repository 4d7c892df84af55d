use bocage_level::{Thing, space};
use bocage_rules::{Layout, Spot, Tile};
use std::fmt;

/// A rectangle of tiles on one floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// Its north-west tile.
    pub first: Tile,
    pub last: Tile,
}

impl Area {
    /// The least that holds some tiles, on the lowest of their floors.
    pub fn round(tiles: impl IntoIterator<Item = Tile>) -> Option<Self> {
        let points = tiles.into_iter().map(space::centre).map(|point| (point, point));
        let (low, high) = points.reduce(|(low, high), (point, _)| (low.inf(&point), high.sup(&point)))?;
        let first = space::tile_at(low);
        Some(Self { first, last: space::tile_at(high).on_floor(first.floor()) })
    }

    pub fn between(one: Tile, other: Tile) -> Self {
        Self::round([one, other]).unwrap_or_default()
    }

    /// An edge counts as the tile that it was placed from.
    pub fn of(spot: Spot) -> Self {
        match spot {
            Spot::Tiles(first, last) => Self { first, last },
            Spot::Edge(tile, _) => Self { first: tile, last: tile },
            _ => Self::default(),
        }
    }

    pub fn of_things<'a>(things: impl IntoIterator<Item = &'a Thing>) -> Option<Self> {
        Self::round(things.into_iter().map(|thing| Self::of(thing.spot)).flat_map(|area| [area.first, area.last]))
    }

    pub fn of_field(layout: &Layout) -> Self {
        let [width, depth] = [layout.width(), layout.depth()].map(|side| side.clamp(1, Layout::MAX_SIDE) as i32);
        Self { first: Tile::new(0, 0), last: Tile::new(width - 1, depth - 1) }
    }

    pub fn width(self) -> i32 {
        self.last.x() - self.first.x() + 1
    }

    pub fn depth(self) -> i32 {
        self.last.y() - self.first.y() + 1
    }

    pub fn middle(self) -> Tile {
        self.first.offset(self.width() / 2, self.depth() / 2)
    }

    pub fn spot(self) -> Spot {
        Spot::Tiles(self.first, self.last)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        self.spot().tiles()
    }

    /// Whether a tile lies in it, over it or under it.
    pub fn covers(self, tile: Tile) -> bool {
        self.spot().contains(tile.on_floor(self.first.floor()))
    }

    pub fn covers_all(self, other: Self) -> bool {
        self.covers(other.first) && self.covers(other.last)
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last { self.first.fmt(f) } else { write!(f, "{} to {}", self.first, self.last) }
    }
}
