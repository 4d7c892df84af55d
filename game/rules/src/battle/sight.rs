//! The lines between units in a world, given range, walls and zones. They are mutual.

use super::{Zone, world::World};
use crate::{ConditionInfo, Side, Tile, field::Bounds, layout::Footprint};

impl World {
    /// Whether a unit of the usual sight on one tile would see a unit on another.
    #[inline]
    pub fn sees(&self, a: Tile, b: Tile) -> bool {
        a.distance(b) <= self.rules.sight_range() && self.has_line(a, b)
    }

    /// Whether walls and clouds let units on two tiles see each other, at any distance.
    #[inline]
    pub fn has_line(&self, a: Tile, b: Tile) -> bool {
        self.field.sees(a, b) && (self.now.zones.is_empty() || self.sees_past_clouds(a, b, true))
    }

    /// Whether a unit on a tile where it stays, with so much sight, would see a unit on another.
    #[inline]
    pub fn unit_sees(&self, eye: Tile, sight: u32, tile: Tile) -> bool {
        eye.distance(tile) <= sight
            && self.field.unit_sees(eye, tile)
            && (self.now.zones.is_empty() || self.sees_past_clouds(eye, tile, true))
    }

    /// Whether a line that [`Self::has_line`] finds is there with nobody on the far tile to lean out.
    pub fn needs_no_lean(&self, from: Tile, tile: Tile) -> bool {
        !self.field.has_lean(tile) || self.field.sees_ground(from, tile) && self.sees_past_clouds(from, tile, false)
    }

    /// As [`Self::unit_sees`], for units of any size.
    #[inline]
    pub fn body_sees(&self, eye: Footprint, sight: u32, seen: Footprint) -> bool {
        match eye.extent | seen.extent {
            0 => self.unit_sees(eye.at, sight, seen.at),
            _ => eye.distance(seen) <= sight && self.lines(eye, sight, seen).next().is_some(),
        }
    }

    /// The ends of the shortest line by which one unit sees another.
    pub fn sight_line(&self, eye: Footprint, sight: u32, seen: Footprint) -> Option<(Tile, Tile)> {
        match eye.extent | seen.extent {
            0 => (eye.at.distance(seen.at) <= sight && self.has_line(eye.at, seen.at)).then_some((eye.at, seen.at)),
            _ => self.lines(eye, sight, seen).min_by_key(|(from, to)| from.distance(*to)),
        }
    }

    /// Only a soldier leans.
    fn lines(&self, eye: Footprint, sight: u32, seen: Footprint) -> impl Iterator<Item = (Tile, Tile)> {
        eye.tiles().flat_map(move |from| seen.tiles().map(move |to| (from, to))).filter(move |&(from, to)| {
            from.distance(to) <= sight
                && self.has_line(from, to)
                && (seen.extent == 0 || self.needs_no_lean(from, to))
                && (eye.extent == 0 || self.needs_no_lean(to, from))
                && (eye.extent == 0 || seen.extent == 0 || self.field.sees_straight(from, to))
        })
    }

    /// Whether one of a side's soldiers sees a zone, and is near enough if it is hidden.
    pub fn finds(&self, side: Side, zone: &Zone) -> bool {
        let within = self.rules.zone(zone.kind()).ok().and_then(ConditionInfo::found_within).unwrap_or(u32::MAX);
        let sees = |tile: &Tile| {
            self.eyes_on(side, *tile)
                .any(|eye| self.body_sees(eye.footprint(), self.sight(eye.id()).min(within), Footprint::tile(*tile)))
        };
        zone.tiles().iter().any(sees)
    }

    /// The zones that block sight within some bounds.
    pub fn clouds(&self, bounds: Bounds) -> impl Iterator<Item = &Zone> {
        let near = self.now.zones.iter().filter(move |zone| zone.bounds().overlaps(bounds));
        near.filter(|zone| self.rules.zone(&zone.kind).is_ok_and(ConditionInfo::blocks_sight))
    }

    fn sees_past_clouds(&self, a: Tile, b: Tile, both_lean: bool) -> bool {
        let clouds: Vec<_> = self.clouds(Bounds::between(a, b).grown(1)).collect();
        let obscured = |tile| clouds.iter().any(|cloud| cloud.tiles.contains(&tile));
        clouds.is_empty() || a.touches(b) || self.field.line_between(a, b, both_lean, &obscured).is_some()
    }
}
