//! The ground that is painted: known zones, and what known units' conditions bear on.

use super::exposure::just_seen;
use bocage_rules::{ConditionInfo, Tile, Unit, UnitId, View, Zone};
use std::collections::BTreeSet;

#[derive(Debug, PartialEq)]
pub enum Source {
    Zone(Zone),
    /// A perk or a status, by its kind and id, and who bears it.
    Mark {
        bearer: UnitId,
        kind: &'static str,
        id: String,
    },
}

#[derive(Debug, PartialEq)]
pub struct Patch {
    pub source: Source,
    pub tiles: BTreeSet<Tile>,
}

impl Patch {
    /// All that a view knows of. This traces sight lines, so keep what it gives.
    pub(crate) fn all(view: &View) -> Vec<Self> {
        let zones = view
            .zones()
            .iter()
            .map(|zone| Self { source: Source::Zone(zone.clone()), tiles: zone.tiles().iter().copied().collect() });
        let marks = view.units().filter(|unit| unit.is_standing()).chain(just_seen(view));
        let marks = marks.flat_map(|unit| Self::marked_by(view, unit));
        marks.chain(zones).filter(|patch| patch.condition(view).is_some_and(|kind| !kind.is_helper())).collect()
    }

    pub(super) fn marked_by<'a>(view: &'a View, unit: &'a Unit) -> impl Iterator<Item = Self> {
        view.marks(unit).map(|(held, area)| Self {
            source: Source::Mark { bearer: unit.id(), kind: held.kind(), id: held.id().into() },
            tiles: view.field().area_tiles(area).filter(|tile| view.field().is_surface(*tile)).collect(),
        })
    }

    pub fn condition<'a>(&self, view: &'a View) -> Option<&'a ConditionInfo> {
        match &self.source {
            Source::Zone(zone) => view.rules().zone(zone.kind()).ok(),
            Source::Mark { kind, id, .. } => view.rules().conditions().find(|it| it.kind() == *kind && it.id() == id),
        }
    }
}

/// The tile in the middle of a zone. A cone spreads from a tile that is none of its own.
pub fn middle_of(zone: &Zone) -> Tile {
    let halfway = zone.tiles().get(zone.tiles().len() / 2).filter(|_| !zone.covers(zone.centre()));
    halfway.copied().unwrap_or(zone.centre())
}
