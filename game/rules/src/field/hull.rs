//! Where the terrain lets a vehicle stand and drive.

use super::Field;
use crate::{Direction, Prop, PropId, PropState, Spot, Tile, layout::Footprint};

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

    /// The props that a vehicle crushes by moving one tile, if nothing else is in its way. Units are no obstacle.
    pub(crate) fn hull_step(
        &self,
        hull: Footprint,
        way: Direction,
        crushes: impl Fn(PropId, &Prop) -> bool,
    ) -> Option<Vec<PropId>> {
        let (after, mut crushed) = (hull.moved(hull.at.toward(way)), Vec::new());
        for tile in after.tiles().filter(|tile| !hull.contains(*tile)) {
            self.is_ground(tile).then_some(())?;
            let is_crossed = |side: Direction| side == way.turned(2) || after.contains(tile.toward(side));
            if self.is_bare(tile)
                && Direction::ALL.into_iter().all(|it| !is_crossed(it) || self.edge(tile, it).is_none())
            {
                continue;
            }
            for (id, prop) in self.props_at(tile).filter(|(id, _)| self.prop_state(*id) != PropState::Open) {
                let crosses = |side: Direction| is_crossed(side) && prop.spot.contains(tile.toward(side));
                if !matches!(prop.spot, Spot::Edge(..)) || Direction::ALL.into_iter().any(crosses) {
                    crushes(id, prop).then_some(())?;
                    crushed.extend((!crushed.contains(&id)).then_some(id));
                }
            }
        }
        Some(crushed)
    }

    fn is_ground(&self, tile: Tile) -> bool {
        tile.floor() == 0 && self.cell(tile).is_some_and(|cell| cell.has_floor && !cell.has_stairs)
    }
}
