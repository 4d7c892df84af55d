//! Who perceives whom. A line between two units is mutual; perceiving also takes range, light and, for a calm unit,
//! looking the right way. Plugins bear on it through the stats `sight`, `night_sight`, `notice` and `visibility`, and
//! through zones that give light or block sight.

use super::{Unit, View, world::World};
use crate::{Side, Stat, Tile, field::Bounds, layout::Footprint};

pub(super) const USUAL_VISIBILITY: u32 = 100;

/// A unit's stats that bear on perceiving and on being perceived.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Senses {
    pub sight: u32,
    night_sight: u32,
    /// How far ahead it notices, if it is calm under rules that limit that.
    pub notice: Option<u32>,
    visibility: u32,
}

/// Someone who may be perceived.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    place: Footprint,
    visibility: u32,
}

impl Body {
    /// A soldier with nothing to show or hide him.
    pub fn on(tile: Tile) -> Self {
        Self { place: Footprint::tile(tile), visibility: USUAL_VISIBILITY }
    }

    pub fn moved(self, at: Tile) -> Self {
        Self { place: self.place.moved(at), ..self }
    }

    fn scale(self, distance: u32) -> u32 {
        distance.saturating_mul(self.visibility).div_ceil(USUAL_VISIBILITY)
    }
}

impl Senses {
    pub fn usual(sight: u32) -> Self {
        Self { sight, night_sight: 0, notice: None, visibility: USUAL_VISIBILITY }
    }
}

impl World {
    /// Those of a unit that may be imagined. A stat that has no bearing on the battle is not worked out.
    pub fn find_senses(&self, unit: &Unit) -> Senses {
        let (is_night, has_notice) = (self.is_night(), self.rules.notice_range() > 0);
        Senses {
            sight: self.stat(unit, Stat::SIGHT),
            night_sight: if is_night { self.stat(unit, Stat::NIGHT_SIGHT) } else { 0 },
            notice: (has_notice && unit.is_calm()).then(|| self.stat(unit, Stat::NOTICE)),
            visibility: if is_night || has_notice { self.stat(unit, Stat::VISIBILITY) } else { USUAL_VISIBILITY },
        }
    }

    /// One of this world's own units, as others may perceive it.
    #[inline]
    pub fn body(&self, unit: &Unit) -> Body {
        Body { place: unit.footprint(), visibility: self.senses(unit.id()).visibility }
    }

    /// The distance from which an alert unit sees someone where he is.
    #[inline]
    fn seeing_range(&self, senses: Senses, seen: Body) -> u32 {
        if self.is_in_the_dark(seen.place) { seen.scale(senses.night_sight).min(senses.sight) } else { senses.sight }
    }

    #[inline]
    pub fn perceives(&self, eye: &Unit, senses: Senses, seen: Body) -> bool {
        senses.notice.is_none_or(|range| self.may_notice(eye, range, seen))
            && self.body_sees(eye.footprint(), self.seeing_range(senses, seen), seen.place)
    }

    /// A vehicle is noticed wherever it is seen.
    fn may_notice(&self, eye: &Unit, range: u32, seen: Body) -> bool {
        let (own, (dx, dy)) = (eye.footprint(), eye.facing().offset());
        let ((x, y), (own_x, own_y)) = (seen.place.centre(), own.centre());
        let is_within = |range| own.distance(seen.place) <= seen.scale(range);
        let is_near_enough = || {
            let is_covered = self.field.protection_between(seen.place, own).facing_cover().is_some();
            let halved = |range: u32, is_hidden: bool| if is_hidden { range.div_ceil(2) } else { range };
            is_within([is_covered, self.is_in_the_dark(seen.place)].into_iter().fold(range, halved))
        };
        seen.place.extent > 0 || (x - own_x) * dx + (y - own_y) * dy > 0 && is_within(range) && is_near_enough()
    }

    /// Whether a calm unit notices someone who is still so near as its turn begins.
    pub fn is_too_near(&self, eye: &Unit, seen: Footprint) -> bool {
        let range = self.rules.notice_behind();
        range > 0 && eye.is_calm() && self.body_sees(eye.footprint(), range, seen)
    }

    /// Whether a side would perceive a soldier on a tile.
    pub fn side_sees(&self, side: Side, tile: Tile) -> bool {
        self.side_sees_body(side, Body::on(tile))
    }

    /// Whether a side would perceive a unit of any size. A vehicle is seen if any of its tiles is.
    pub fn side_sees_body(&self, side: Side, seen: Body) -> bool {
        self.any_sees(side, seen) || side == Side::PLAYER && self.field.layout().mission.revealed
    }

    /// As [`Self::side_sees_body`], by the side's own eyes.
    pub fn any_sees(&self, side: Side, seen: Body) -> bool {
        self.eyes_on(side, seen.place.at).any(|eye| self.perceives(eye, self.senses(eye.id()), seen))
    }

    /// Whether a side would see a flash on a tile, which needs no light and draws any eye.
    pub fn side_sees_flash(&self, side: Side, tile: Tile) -> bool {
        self.eyes_on(side, tile).any(|eye| self.body_sees(eye.footprint(), self.sight(eye.id()), Footprint::tile(tile)))
    }

    /// A side's standing units that may be within sight of a tile.
    #[inline]
    pub fn eyes_on(&self, side: Side, tile: Tile) -> impl Iterator<Item = &Unit> {
        self.side_near(side, Bounds::around(tile, self.far_sight)).filter(|unit| unit.is_standing())
    }
}

/// Any unit that these are given may be imagined.
impl View {
    /// Whether walls and known clouds leave a line between soldiers on two tiles, at any distance. It is mutual.
    pub fn has_line(&self, a: Tile, b: Tile) -> bool {
        self.world.has_line(a, b)
    }

    /// Whether one unit perceives another: it has a line to it, within the range that light and its being calm allow.
    pub fn perceives(&self, unit: &Unit, other: &Unit) -> bool {
        self.world.perceives(unit, self.world.find_senses(unit), self.body_of(other))
    }

    /// Whether a calm unit would notice another that stayed where it is: at once, or as its own turn begins.
    pub fn will_notice(&self, unit: &Unit, other: &Unit) -> bool {
        unit.is_calm() && (self.perceives(unit, other) || self.world.is_too_near(unit, other.footprint()))
    }

    /// The distance from which one unit, once alert, sees another where that one is.
    pub fn seeing_range(&self, unit: &Unit, other: &Unit) -> u32 {
        match self.is_night() {
            true => self.world.seeing_range(self.world.find_senses(unit), self.body_of(other)),
            false => self.stat(unit, Stat::SIGHT),
        }
    }

    /// The nearest tile of one unit and of another between which the first, once alert, sees the second, if it does.
    pub fn sight_line(&self, unit: &Unit, other: &Unit) -> Option<(Tile, Tile)> {
        self.world.sight_line(unit.footprint(), self.seeing_range(unit, other), other.footprint())
    }

    /// The tiles on which a unit would perceive another or, with none, any soldier.
    pub fn perceived_ground(&self, unit: &Unit, other: Option<&Unit>) -> Vec<Tile> {
        let (senses, mut tiles) = (self.world.find_senses(unit), Vec::new());
        let body = other.map_or(Body::on(unit.at()), |other| self.body_of(other));
        let range = senses.notice.filter(|_| body.place.extent == 0).map_or(u32::MAX, |range| body.scale(range));
        for own in unit.spot().tiles() {
            self.field().for_each_seen(own, range.min(senses.sight), |tile| {
                tiles.extend(self.world.perceives(unit, senses, body.moved(tile)).then_some(tile));
            });
        }
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }

    /// The tiles on which a calm unit notices any soldier who is still there as its turn begins.
    pub fn ground_too_near(&self, unit: &Unit) -> Vec<Tile> {
        let near = self.field().tiles_within(
            unit.at(),
            self.rules().notice_behind().min(self.rules().sight_range()) + 2 * (unit.size() - 1),
        );
        near.filter(|tile| self.world.is_too_near(unit, Footprint::tile(*tile))).collect()
    }

    fn body_of(&self, unit: &Unit) -> Body {
        Body { place: unit.footprint(), visibility: self.stat(unit, Stat::VISIBILITY) }
    }
}
