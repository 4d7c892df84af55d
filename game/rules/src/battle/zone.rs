use super::{Unit, UnitId};
use crate::{Area, Field, Name, Side, Tile, field::Bounds, format::Since, layout::Footprint};
use serde::{Deserialize, Serialize};

/// A registered kind of zone, lying over some tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub(super) kind: Name,
    pub(crate) area: Area,
    pub(crate) tiles: Vec<Tile>,
    pub(super) turns: u32,
    /// None for one that was saved in format 1.
    #[serde(default, with = "Since::<2>")]
    pub(super) origin: Option<Origin>,
}

/// Who laid a zone, and by which action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Origin {
    pub side: Side,
    pub unit: UnitId,
    pub cause: Name,
}

impl Zone {
    pub(super) fn new(field: &Field, layer: &Unit, cause: Name, kind: Name, area: Area, turns: u32) -> Self {
        let tiles = field.area_tiles(area).filter(|tile| field.is_surface(*tile)).collect();
        Self { kind, area, tiles, turns, origin: Some(Origin { side: layer.side(), unit: layer.id(), cause }) }
    }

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

    /// Whether it has so many turns left that no battle outlasts it.
    pub fn is_for_good(&self) -> bool {
        self.turns > u32::MAX / 2
    }

    /// The area that it was laid over.
    pub fn area(&self) -> Area {
        self.area
    }

    /// The tile that it spreads from.
    pub fn centre(&self) -> Tile {
        self.area.centre()
    }

    /// Whether a tile is one of its own.
    pub fn covers(&self, tile: Tile) -> bool {
        self.tiles.contains(&tile)
    }

    /// Whether any of a unit's tiles is one of its own.
    pub fn holds(&self, unit: &Unit) -> bool {
        self.touches(unit.footprint())
    }

    pub(super) fn touches(&self, unit: Footprint) -> bool {
        self.tiles.iter().any(|tile| unit.contains(*tile))
    }

    /// The id of the action that laid it.
    pub fn cause(&self) -> &str {
        self.origin.as_ref().map_or("", |origin| &origin.cause)
    }

    /// The side that laid it.
    pub fn owner(&self) -> Option<Side> {
        self.origin.as_ref().map(|origin| origin.side)
    }

    /// A copy that belongs to nobody, and so applies to everyone.
    pub fn disowned(&self) -> Self {
        Self { origin: None, ..self.clone() }
    }

    /// The unit that laid it.
    pub fn laid_by(&self) -> Option<UnitId> {
        self.origin.as_ref().map(|origin| origin.unit)
    }

    #[inline]
    pub(super) fn bounds(&self) -> Bounds {
        Bounds::around(self.area.centre(), self.area.radius().into())
    }
}
