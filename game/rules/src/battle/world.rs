use super::{Event, Item, Progress, Unit, UnitId, UnitState, trigger::Script};
use crate::{Area, ConditionInfo, Difficulty, Field, Holder, Name, Rulebook, Side, Spawn, Tile};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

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
}

/// The part of a world that is plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Situation {
    pub difficulty: Difficulty,
    pub turn: Side,
    pub round: u32,
    pub winner: Option<Side>,
    /// By id. A side's copy lacks the enemies that it does not know of.
    pub units: Vec<Option<Arc<Unit>>>,
    pub zones: Vec<Zone>,
    pub ground: BTreeMap<Tile, Vec<Item>>,
    pub objectives: Vec<Progress>,
    /// A side's copy is empty.
    pub script: Arc<Script>,
    /// The script's triggers that have fired.
    pub fired: Vec<u32>,
    pub messages: Vec<Arc<str>>,
}

/// A battle as it truly is, or as one side believes it to be.
#[derive(Clone)]
pub(crate) struct World {
    pub rules: Arc<Rulebook>,
    pub field: Arc<Field>,
    pub now: Situation,
}

impl World {
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.now.units.get(id.index())?.as_deref()
    }

    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.now.units.iter().flatten().map(|unit| &**unit)
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().filter(move |unit| unit.side() == side && unit.is_standing())
    }

    /// Whether a tile is open, with nobody standing on it but perhaps `mover`.
    pub fn is_free(&self, tile: Tile, mover: Option<UnitId>) -> bool {
        let blocks = |unit: &Unit| unit.at == tile && unit.is_standing() && Some(unit.id()) != mover;
        self.field.is_open(tile) && !self.units().any(blocks)
    }

    /// Whether a unit on one tile would see another, given range, walls and zones.
    #[inline]
    pub fn sees(&self, a: Tile, b: Tile) -> bool {
        let obscured = |tile: Tile| {
            let mut zones = self.now.zones.iter().filter(|zone| zone.tiles.contains(&tile));
            zones.any(|zone| self.rules.zone(&zone.kind).is_ok_and(ConditionInfo::blocks_sight))
        };
        a.distance(b) <= self.rules.sight_range()
            && self.field.sees(a, b)
            && (self.now.zones.is_empty() || a.touches(b) || self.field.sees_past(a, b, &obscured))
    }

    pub fn side_sees(&self, side: Side, tile: Tile) -> bool {
        self.standing(side).any(|unit| self.sees(unit.at, tile))
    }

    pub fn items(&self, holder: Holder) -> &[Item] {
        match holder {
            Holder::Unit(id) => self.unit(id).map_or(&[], Unit::items),
            Holder::Ground(tile) => self.now.ground.get(&tile).map_or(&[], Vec::as_slice),
        }
    }

    /// What a side's soldiers become at 0 health.
    pub fn fallen_state(&self, side: Side) -> UnitState {
        if self.field.layout().mission.downed_sides.contains(&side) { UnitState::Downed } else { UnitState::Dead }
    }

    /// The next unit to join the battle.
    pub fn recruit(&self, spawn: &Spawn) -> Arc<Unit> {
        let mut unit = Unit::new(UnitId(self.now.units.len() as u16), spawn, &self.rules, &self.field.layout().mission);
        if unit.health == 0 {
            unit.fall(self.fallen_state(unit.side()));
        }
        Arc::new(unit)
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::TurnBegan { side, round } => self.begin_turn(*side, *round),
            Event::Acted { unit, ap, .. } => self.edit(*unit, |unit| unit.ap = unit.ap.saturating_sub(*ap)),
            Event::Shot { shooter, target, hit, .. } => {
                self.edit(*shooter, |unit| unit.misses = if *hit { 0 } else { unit.misses.saturating_add(1) });
                self.edit(*target, |unit| unit.hits_taken = unit.hits_taken.saturating_add((*hit).into()));
            }
            Event::Stepped { unit, to } | Event::Displaced { unit, to } => self.edit(*unit, |unit| {
                unit.at = *to;
                if unit.patrol_goal() == Some(*to) {
                    unit.duty.patrol.rotate_left(1);
                }
            }),
            Event::Damaged { unit, amount } => {
                self.edit(*unit, |unit| unit.health = unit.health.saturating_sub(*amount))
            }
            Event::Healed { unit, amount } => {
                self.edit(*unit, |unit| unit.health = unit.health.saturating_add(*amount))
            }
            Event::Fell { unit, state } => self.edit(*unit, |unit| unit.fall(*state)),
            Event::Revived { unit, health } => {
                self.edit(*unit, |unit| (unit.state, unit.health) = (UnitState::Standing, *health));
            }
            Event::StockChanged { unit, stock, amount } => self.edit(*unit, |unit| unit.set_stock(stock, *amount)),
            Event::ApChanged { unit, change } => {
                self.edit(*unit, |unit| unit.ap = unit.ap.saturating_add_signed(*change))
            }
            Event::StatusApplied { unit, status, turns } => self.edit(*unit, |unit| {
                unit.statuses.retain(|(id, _)| id != status);
                unit.statuses.push((status.clone(), *turns));
            }),
            Event::StatusRemoved { unit, status } => {
                self.edit(*unit, |unit| unit.statuses.retain(|(id, _)| id != status))
            }
            Event::Alerted { unit } => self.edit(*unit, |unit| unit.calm = false),
            Event::Appeared { unit } => self.put(unit.id(), Some(unit.clone())),
            Event::Forgotten { unit } => self.put(*unit, None),
            Event::ItemsChanged { holder: Holder::Unit(unit), items } => {
                self.edit(*unit, |unit| unit.items = items.clone())
            }
            Event::ItemsChanged { holder: Holder::Ground(tile), items } => {
                drop(self.now.ground.insert(*tile, items.clone()))
            }
            Event::ZonePlaced { zone } => self.now.zones.push(zone.clone()),
            Event::PropChanged { prop, state } => Arc::make_mut(&mut self.field).set_prop_state(*prop, *state),
            Event::ObjectiveChanged { index, progress } => self.set_progress(*index, *progress),
            Event::ObjectiveRevealed { index } => self.set_progress(*index, Progress::OPEN),
            Event::Triggered { index } => self.now.fired.push(*index),
            Event::Message { text } => self.now.messages.push(text.clone()),
            Event::Ended { winner } => self.now.winner = Some(*winner),
            Event::Reacted { .. } | Event::Cued { .. } | Event::Vanished { .. } => {}
        }
    }

    fn begin_turn(&mut self, side: Side, round: u32) {
        (self.now.turn, self.now.round) = (side, round);
        let age = |turns: &mut u32| {
            *turns = turns.saturating_sub(1);
            *turns > 0
        };
        self.now.zones.retain_mut(|zone| age(&mut zone.turns));
        for unit in self.now.units.iter_mut().flatten().filter(|unit| unit.state != UnitState::Dead) {
            let unit = Arc::make_mut(unit);
            unit.hits_taken = 0;
            unit.statuses.retain_mut(|(_, turns)| age(turns));
            if unit.side() == side && unit.is_standing() {
                unit.ap = self.rules.action_points();
            }
        }
    }

    fn set_progress(&mut self, index: u32, progress: Progress) {
        if let Some(old) = self.now.objectives.get_mut(index as usize) {
            *old = progress;
        }
    }

    fn put(&mut self, id: UnitId, unit: Option<Arc<Unit>>) {
        self.now.units.resize(self.now.units.len().max(id.index() + 1), None);
        self.now.units[id.index()] = unit;
    }

    fn edit(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(Some(unit)) = self.now.units.get_mut(id.index()) {
            change(Arc::make_mut(unit));
        }
    }
}
