//! Where the terrain lets a vehicle stand and drive.

use super::{Field, grid::Cell};
use crate::{Cover, Direction, Prop, PropId, PropState, Spot, Tile, layout::Footprint};

impl Field {
    /// Whether a vehicle fits: on bare ground, with no stairs or edge under it.
    pub(crate) fn fits(&self, hull: Footprint) -> bool {
        let is_whole = |tile: Tile| {
            let inward =
                [Direction::East, Direction::South].into_iter().filter(|side| hull.contains(tile.toward(*side)));
            inward.into_iter().all(|side| self.edge(tile, side).is_none())
        };
        hull.tiles().all(|tile| self.is_ground(tile) && self.is_bare(tile) && is_whole(tile))
    }

    /// Whether the terrain lets a vehicle move one tile, crushing what it can. Units are no obstacle.
    #[inline]
    pub(crate) fn lets_drive(&self, hull: Footprint, way: Direction) -> bool {
        newly_covered(hull, way).all(|(tile, crossed)| {
            self.is_ground(tile) && self.cell(tile).is_some_and(|cell| cell.solid & (crossed | Cell::FILLED) == 0)
        })
    }

    /// The props in the way of such a step. One may come twice.
    pub(crate) fn props_ahead(&self, hull: Footprint, way: Direction) -> impl Iterator<Item = PropId> {
        newly_covered(hull, way).flat_map(move |(tile, crossed)| {
            let is_in_the_way = move |(id, prop): &(PropId, &Prop)| {
                let crosses = |side: Direction| crossed >> side as u8 & 1 == 1 && prop.spot.contains(tile.toward(side));
                self.prop_state(*id) != PropState::Open
                    && (!matches!(prop.spot, Spot::Edge(..)) || Direction::ALL.into_iter().any(crosses))
            };
            self.props_at(tile).filter(is_in_the_way).map(|(id, _)| id)
        })
    }

    pub(super) fn is_crushable(&self, prop: &Prop) -> bool {
        let prefab = prop.look.as_ref().and_then(|look| look.prefab.rsplit('/').next()?.strip_suffix(".rgs"));
        prop.destructible && prop.cover != Cover::Wall
            || prefab.is_some_and(|it| self.crushed.iter().any(|name| name == it))
    }

    #[inline]
    fn is_ground(&self, tile: Tile) -> bool {
        tile.floor() == 0 && self.cell(tile).is_some_and(|cell| cell.has_floor && !cell.has_stairs)
    }
}

/// Each tile that a vehicle comes onto by moving one, with a bit for each of its sides that the vehicle goes over.
#[inline]
fn newly_covered(hull: Footprint, way: Direction) -> impl Iterator<Item = (Tile, u8)> {
    let (last, (dx, dy)) = (i32::from(hull.extent), way.offset());
    let first = hull.at.offset(if dx > 0 { last + 1 } else { dx }, if dy > 0 { last + 1 } else { dy });
    let along = if dx == 0 { Direction::East } else { Direction::South };
    (0..=last).map(move |place| {
        let tile = first.offset(along.offset().0 * place, along.offset().1 * place);
        (tile, 1 << way.turned(2) as u8 | u8::from(place < last) << along as u8)
    })
}
