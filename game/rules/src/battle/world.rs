use super::{Event, Item, ObjectiveState, Progress, Unit, UnitId, UnitState, Zone, places::Places, trigger::Script};
use crate::{
    Difficulty, Field, Holder, Layout, Objective, PropId, PropState, Rulebook, Side, Spawn, Tile, Who, field::Bounds,
    format::Since,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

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
    /// Which side has brought each objective's prop into which state. A side's copy is empty.
    #[serde(with = "Since::<2>")]
    pub credits: Vec<(PropId, PropState, Side)>,
    /// The script's reserves that have been called, and have found no room yet.
    #[serde(with = "Since::<2>")]
    pub waiting: Vec<u32>,
}

/// A battle as it truly is, or as one side believes it to be.
#[derive(Clone)]
pub(crate) struct World {
    pub rules: Arc<Rulebook>,
    pub field: Arc<Field>,
    pub now: Situation,
    places: Places,
}

impl World {
    pub fn new(rules: Arc<Rulebook>, field: Arc<Field>, now: Situation) -> Self {
        let mut places = Places::new(field.layout());
        for (index, unit) in (0..Layout::MAX_UNITS as u16).zip(&now.units) {
            places.shift(UnitId(index), None, unit.as_deref().map(Unit::at));
            unit.iter().for_each(|unit| places.enlist(UnitId(index), unit.side()));
        }
        Self { rules, field, now, places }
    }

    /// The same, with a layout that tells nothing of the hidden objectives. A blank keeps the place of one
    /// that is listed before a shown one.
    pub fn without_hidden_objectives(mut self) -> Self {
        let shown =
            |index: usize| self.now.objectives.get(index).is_some_and(|it| it.standing() != ObjectiveState::Hidden);
        let listed = &self.field.layout().objectives;
        let count = (0..listed.len()).rposition(shown).map_or(0, |last| last + 1);
        let known = (0..count).map(|index| if shown(index) { listed[index].clone() } else { blank_objective() });
        let known: Vec<_> = known.collect();
        if known != *listed {
            *Arc::make_mut(&mut self.field).objectives_mut() = known;
        }
        self
    }

    #[inline]
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.now.units.get(id.index())?.as_deref()
    }

    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.now.units.iter().flatten().map(|unit| &**unit)
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().filter(move |unit| unit.side() == side && unit.is_standing())
    }

    /// The units within some bounds, and perhaps a few just outside, in order of id.
    #[inline]
    pub fn near(&self, bounds: Bounds) -> impl Iterator<Item = &Unit> {
        self.places.within(bounds, None).filter_map(|id| self.unit(id))
    }

    /// As [`Self::near`], for one side.
    #[inline]
    pub fn side_near(&self, side: Side, bounds: Bounds) -> impl Iterator<Item = &Unit> {
        self.places.within(bounds, Some(side)).filter_map(|id| self.unit(id))
    }

    /// Whoever stands or lies on a tile.
    pub fn units_at(&self, tile: Tile) -> impl Iterator<Item = &Unit> {
        self.near(Bounds::around(tile, 0)).filter(move |unit| unit.at == tile)
    }

    /// The standing units that an effect touches.
    pub fn touched_by(&self, who: Who) -> impl Iterator<Item = &Unit> {
        let (one, area) = match who {
            Who::Unit(id) => (self.unit(id), None),
            Who::Area(area) => (None, Some(area)),
        };
        let caught = area.into_iter().flat_map(move |area| {
            let near = self.near(Bounds::around(area.centre(), area.radius().into()));
            near.filter(move |unit| self.field.area_reaches(area, unit.at))
        });
        one.into_iter().chain(caught).filter(|unit| unit.is_standing())
    }

    /// Whether a tile is open, with nobody standing on it but perhaps `mover`.
    pub fn is_free(&self, tile: Tile, mover: Option<UnitId>) -> bool {
        self.field.is_open(tile) && !self.units_at(tile).any(|unit| unit.is_standing() && Some(unit.id()) != mover)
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
            unit.fall(self.fallen_state(unit.side()), &self.rules);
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
            Event::Fell { unit, state } => {
                let rules = self.rules.clone();
                self.edit(*unit, |unit| unit.fall(*state, &rules))
            }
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
            Event::ObjectiveRevealed { index, objective } => self.reveal(*index, objective.as_deref()),
            Event::Credited { prop, state, side } => self.now.credits.push((*prop, *state, *side)),
            Event::ReserveWaits { index, waits } => {
                self.now.waiting.retain(|other| other != index);
                self.now.waiting.extend(waits.then_some(*index));
            }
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

    fn reveal(&mut self, index: u32, objective: Option<&Objective>) {
        self.set_progress(index, Progress::OPEN);
        let index = index as usize;
        if let Some(objective) = objective.filter(|_| index < self.now.objectives.len())
            && self.field.layout().objectives.get(index) != Some(objective)
        {
            let known = Arc::make_mut(&mut self.field).objectives_mut();
            known.resize_with(known.len().max(index + 1), blank_objective);
            known[index] = objective.clone();
        }
    }

    fn set_progress(&mut self, index: u32, progress: Progress) {
        if let Some(old) = self.now.objectives.get_mut(index as usize) {
            *old = progress;
        }
    }

    pub fn put(&mut self, id: UnitId, unit: Option<Arc<Unit>>) {
        self.places.shift(id, self.unit(id).map(Unit::at), unit.as_deref().map(Unit::at));
        unit.iter().for_each(|unit| self.places.enlist(id, unit.side()));
        self.now.units.resize(self.now.units.len().max(id.index() + 1), None);
        self.now.units[id.index()] = unit;
    }

    fn edit(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(Some(unit)) = self.now.units.get_mut(id.index()) {
            let from = unit.at;
            change(Arc::make_mut(unit));
            if unit.at != from {
                self.places.shift(id, Some(from), Some(unit.at));
            }
        }
    }
}

fn blank_objective() -> Objective {
    Objective { hidden: true, ..Objective::new("", Side::Allies) }
}
