use super::{Spot, Tile};

/// The square of tiles that a unit takes up. A soldier's is one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    /// Its north-west tile.
    pub at: Tile,
    /// How many tiles it reaches beyond that one, east and south.
    pub extent: u8,
}

impl Footprint {
    #[inline]
    pub fn tile(at: Tile) -> Self {
        Self { at, extent: 0 }
    }

    #[inline]
    pub fn moved(self, at: Tile) -> Self {
        Self { at, ..self }
    }

    #[inline]
    pub fn spot(self) -> Spot {
        Spot::Tiles(self.at, self.at.offset(self.extent.into(), self.extent.into()))
    }

    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        self.spot().tiles()
    }

    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        self.nearest(tile) == tile
    }

    /// Its tile that is nearest to another.
    #[inline]
    pub fn nearest(self, tile: Tile) -> Tile {
        if self.extent == 0 {
            return self.at;
        }
        let within = |offset: i32| offset.clamp(0, self.extent.into());
        self.at.offset(within(tile.x() - self.at.x()), within(tile.y() - self.at.y()))
    }

    /// Its tile and the other's that are nearest to each other.
    #[inline]
    pub fn closest(self, other: Self) -> (Tile, Tile) {
        let own = self.nearest(other.at);
        (own, other.nearest(own))
    }

    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let (own, theirs) = self.closest(other);
        own.distance(theirs)
    }

    /// In half tiles, so that it is whole.
    pub fn centre(self) -> (i32, i32) {
        (2 * self.at.x() + i32::from(self.extent), 2 * self.at.y() + i32::from(self.extent))
    }
}
