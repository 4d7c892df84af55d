use crate::{Area, Name, Tile, field::Bounds};
use serde::{Deserialize, Serialize};

/// A registered kind of zone, lying over some tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub(super) kind: Name,
    pub(crate) area: Area,
    pub(crate) tiles: Vec<Tile>,
    pub(super) turns: u32,
}

impl Zone {
    /// The id of its kind.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The tiles that it covers.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The turns that it has left, the present one included.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    #[inline]
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::around(self.area.centre(), self.area.radius().into())
    }
}
