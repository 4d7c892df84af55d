use super::Field;
use crate::{PropId, PropState, Spot, Tile};
use serde::{Deserialize, Serialize};

/// A square round a tile, less whatever walls shield from its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub(crate) centre: Tile,
    radius: u8,
}

impl Area {
    /// The square that reaches `radius` tiles each way: a radius of 1 is 3×3.
    pub fn square(centre: Tile, radius: u8) -> Self {
        Self { centre, radius }
    }

    /// The tile that it spreads from.
    pub fn centre(self) -> Tile {
        self.centre
    }

    /// How many tiles it reaches each way.
    pub fn radius(self) -> u8 {
        self.radius
    }

    fn bounds(self) -> Spot {
        Spot::tile(self.centre).grown(self.radius.into())
    }
}

impl Field {
    /// Whether an area reaches a tile.
    pub fn area_reaches(&self, area: Area, tile: Tile) -> bool {
        area.bounds().contains(tile) && self.line_is_clear(area.centre, tile, &|_| false)
    }

    /// The tiles that an area reaches, in reading order.
    pub fn area_tiles(&self, area: Area) -> impl Iterator<Item = Tile> {
        area.bounds().tiles().filter(move |tile| self.area_reaches(area, *tile))
    }

    /// The props that terrain damage over an area would destroy. Edges on its rim are spared.
    pub fn props_destroyed_by(&self, area: Area) -> impl Iterator<Item = PropId> {
        let bounds = area.bounds();
        let inside = move |spot: Spot| match spot {
            Spot::Edge(..) => spot.tiles().all(|tile| bounds.contains(tile)),
            Spot::Tiles(..) => spot.overlaps(bounds),
        };
        self.props.near(bounds).into_iter().filter_map(move |id| {
            let prop = self.layout().prop(id)?;
            let destroyed = prop.destructible
                && inside(prop.spot)
                && self.prop_state(id) != PropState::Destroyed
                && prop.spot.tiles().any(|tile| self.area_reaches(area, tile));
            destroyed.then_some(id)
        })
    }
}
