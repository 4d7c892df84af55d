use super::{Direction, Look, Tile};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Names a prop of a layout for as long as the battle, or a save of it, lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PropId(pub(crate) u32);

/// Something that stands on tiles, or on the edge between two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prop {
    /// Where it stands.
    pub spot: Spot,
    /// What it gives to a unit beside it.
    pub cover: Cover,
    /// Whether a blast removes it.
    pub destructible: bool,
    /// Whether units get past it. Only edges can be vaulted or opened.
    pub passage: Passage,
    /// How to show it; without one, the stage picks a model that fits.
    pub look: Option<Arc<Look>>,
}

impl Prop {
    /// A solid, indestructible prop.
    pub fn new(spot: Spot, cover: Cover) -> Self {
        Self { spot, cover, destructible: false, passage: Passage::Blocked, look: None }
    }

    /// The same, shown as the prefab of this name, such as `sandbag-wall`.
    pub fn shown_as(self, prefab: &str) -> Self {
        let (tile, front) = match self.spot {
            Spot::Edge(tile, side) => (tile, side),
            Spot::Tiles(first, _) => (first, Direction::North),
        };
        Self { look: Some(Arc::new(Look::on_tile(prefab, tile, front))), ..self }
    }

    /// As [`Self::shown_as`], for a square of tiles, with the prefab's +z side turned one way.
    pub fn shown_facing(self, prefab: &str, front: Direction) -> Self {
        // A prefab's origin is its first tile, which goes round with it.
        let (first, last) = self.spot.corners();
        let corners = [last, Tile::new(first.x(), last.y()), first, Tile::new(last.x(), first.y())];
        Self {
            look: Some(Arc::new(Look::on_tile(
                prefab,
                corners[front as usize].on_floor(first.floor()),
                front.turned(2),
            ))),
            ..self
        }
    }

    /// Keeps the place of a prop that a side does not know of.
    pub(super) fn blank() -> Self {
        Self::new(Self::nowhere(), Cover::Half)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.spot == Self::nowhere()
    }

    fn nowhere() -> Spot {
        Spot::Tiles(Tile::new(i32::MAX, i32::MAX), Tile::new(i32::MIN, i32::MIN))
    }
}

/// What a prop or an edge gives to a unit beside it, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cover {
    /// Waist high.
    Half,
    /// Tall, but can be shot past.
    Full,
    /// Full cover that also blocks sight.
    Wall,
}

/// The place that a prop takes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Spot {
    /// Every tile of the rectangle between a north-west and a south-east corner, both included.
    Tiles(Tile, Tile),
    /// One side of a tile.
    Edge(Tile, Direction),
}

impl Spot {
    /// A single tile.
    pub fn tile(tile: Tile) -> Self {
        Self::Tiles(tile, tile)
    }

    /// The tiles under it, or on both sides of it.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let (first, last) = self.corners();
        (first.y()..=last.y())
            .flat_map(move |y| (first.x()..=last.x()).map(move |x| Tile::new(x, y).on_floor(first.floor())))
    }

    /// Whether a tile is among [`Self::tiles`].
    pub fn contains(self, tile: Tile) -> bool {
        self.overlaps(Self::tile(tile))
    }

    #[inline]
    pub(crate) fn corners(self) -> (Tile, Tile) {
        match self {
            Self::Tiles(first, last) => (first, last),
            Self::Edge(tile, side) => (tile.min(tile.toward(side)), tile.max(tile.toward(side))),
        }
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        let (first, last) = self.corners();
        Self::Tiles(first.offset(-by, -by), last.offset(by, by))
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        let ((a, b), (c, d)) = (self.corners(), other.corners());
        a.floor() == c.floor() && a.x() <= d.x() && c.x() <= b.x() && a.y() <= d.y() && c.y() <= b.y()
    }
}

/// How units get past an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Passage {
    /// They do not.
    Blocked,
    /// By a straight step that costs more.
    Vault,
    /// Freely, once it has been opened.
    Door,
}

/// What has become of a prop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PropState {
    /// As the level placed it; a door is shut.
    #[default]
    Intact,
    /// An open door: no cover, and no obstacle.
    Open,
    /// A mission object that has been used. It still stands.
    Used,
    /// Gone.
    Destroyed,
}
