use super::{
    Arrival, Event, Item, ObjectiveState, Progress, Unit, UnitId, UnitState, Zone, firing::Logic, hulls::Hulls,
    places::Places, senses::Senses, trigger::Script,
};
use crate::{
    Cue, Difficulty, Field, Holder, Layout, Objective, Prop, PropId, PropState, Rulebook, Side, Spawn, Stat, Tile, Who,
    field::Bounds, format::Since,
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
    /// The props that were placed in play. The field's layout has them too.
    #[serde(with = "Since::<2>")]
    pub placed: BTreeMap<PropId, Arc<Prop>>,
    /// For each side, whether it is known that none of its units is alert.
    #[serde(with = "Since::<2>")]
    pub quiet: [bool; 2],
    #[serde(with = "Since::<2>")]
    pub arrivals: Vec<Arrival>,
    #[serde(with = "Since::<2>")]
    pub assisted: Assisted,
    #[serde(with = "Since::<2>")]
    pub logic: Logic,
    /// By their places in the layout's list.
    #[serde(with = "Since::<2>")]
    pub lamps_out: Vec<u32>,
}

/// The side that the difficulty helps, if any.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Assisted(pub Option<Side>);

impl Default for Assisted {
    fn default() -> Self {
        Self(Some(Side::PLAYER))
    }
}

/// A battle as it truly is, or as one side believes it to be.
#[derive(Clone)]
pub(crate) struct World {
    pub rules: Arc<Rulebook>,
    pub field: Arc<Field>,
    pub now: Situation,
    places: Places,
    /// Each unit's senses, by id, and the furthest sight of them and of the usual.
    senses: Vec<Senses>,
    pub far_sight: u32,
    /// How often a unit's senses have changed.
    pub sight_changes: u32,
    /// The units that are being carried.
    carried: Vec<UnitId>,
    pub(super) hulls: Hulls,
}

impl World {
    pub fn new(rules: Arc<Rulebook>, field: Arc<Field>, now: Situation) -> Self {
        let mut places = Places::new(field.layout());
        for (index, unit) in (0..Layout::MAX_UNITS as u16).zip(&now.units) {
            places.shift(UnitId(index), None, unit.as_deref().map(Unit::at));
            unit.iter().for_each(|unit| places.enlist(UnitId(index), unit.side()));
        }
        let mut world = Self {
            far_sight: rules.sight_range(),
            rules,
            field,
            now,
            places,
            senses: Vec::new(),
            sight_changes: 0,
            carried: Vec::new(),
            hulls: Hulls::default(),
        };
        world.carried = world.units().filter(|unit| unit.carrier.is_some()).map(Unit::id).collect();
        world.hulls.largest = world.units().map(|unit| unit.extent).max().unwrap_or(0);
        world.stamp_hulls();
        world.note_all_sights();
        world
    }

    /// How far a unit sees from where it is.
    #[inline]
    pub fn sight(&self, id: UnitId) -> u32 {
        self.senses(id).sight
    }

    #[inline]
    pub fn senses(&self, id: UnitId) -> Senses {
        self.senses.get(id.index()).copied().unwrap_or(Senses::usual(self.rules.sight_range()))
    }

    fn note_sight(&mut self, id: UnitId) {
        let usual = Senses::usual(self.rules.sight_range());
        let senses = self.unit(id).map_or(usual, |unit| self.find_senses(unit));
        if senses != self.senses(id) {
            self.senses.resize(self.senses.len().max(id.index() + 1), usual);
            self.senses[id.index()] = senses;
            self.far_sight = self.senses.iter().map(|senses| senses.sight).fold(usual.sight, u32::max);
            self.sight_changes = self.sight_changes.wrapping_add(1);
        }
    }

    fn note_all_sights(&mut self) {
        (0..self.now.units.len().min(Layout::MAX_UNITS)).for_each(|index| self.note_sight(UnitId(index as u16)));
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
        self.places.within(bounds.grown(self.hulls.largest.into()), None).filter_map(|id| self.unit(id))
    }

    /// As [`Self::near`], for one side.
    #[inline]
    pub fn side_near(&self, side: Side, bounds: Bounds) -> impl Iterator<Item = &Unit> {
        self.places.within(bounds.grown(self.hulls.largest.into()), Some(side)).filter_map(|id| self.unit(id))
    }

    /// In the true world, the units that are being carried.
    pub fn carrying(&self) -> impl Iterator<Item = &Unit> {
        self.carried.iter().filter_map(|id| self.unit(*id)).filter(|unit| unit.state == UnitState::Downed)
    }

    /// Whoever stands or lies on a tile. Passengers do neither.
    pub fn units_at(&self, tile: Tile) -> impl Iterator<Item = &Unit> {
        self.near(Bounds::around(tile, 0)).filter(move |unit| unit.covers(tile) && !unit.is_aboard())
    }

    pub fn passengers(&self, vehicle: UnitId) -> impl Iterator<Item = &Unit> {
        let near = self.unit(vehicle).filter(|it| it.is_vehicle()).map(|it| self.near(Bounds::around(it.at, 0)));
        near.into_iter().flatten().filter(move |unit| unit.is_aboard() && unit.carrier == Some(vehicle))
    }

    /// The standing units that an effect touches.
    pub fn touched_by(&self, who: Who) -> impl Iterator<Item = &Unit> {
        let (one, area) = match who {
            Who::Unit(id) => (self.unit(id), None),
            Who::Area(area) => (None, Some(area)),
        };
        let caught = area.into_iter().flat_map(move |area| {
            let near = self.near(Bounds::around(area.centre(), area.radius().into()));
            near.filter(move |unit| self.field.area_catches(area, unit.footprint()))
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

    /// What a unit becomes at 0 health.
    pub fn fallen_state(&self, unit: &Unit) -> UnitState {
        let is_downed = self.field.layout().mission.downed_sides.contains(&unit.side()) && !unit.is_vehicle();
        if is_downed { UnitState::Downed } else { UnitState::Dead }
    }

    /// The next unit to join the battle.
    pub fn recruit(&self, spawn: &Spawn) -> Arc<Unit> {
        let mut unit = Unit::new(UnitId(self.now.units.len() as u16), spawn, &self.rules, &self.field.layout().mission);
        if unit.health == 0 {
            unit.fall(self.fallen_state(&unit), &self.rules);
        }
        Arc::new(unit)
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::TurnBegan { side, round } => self.begin_turn(*side, *round),
            Event::Acted { unit, ap, .. } => self.edit(*unit, |unit| unit.ap = unit.ap.saturating_sub(*ap)),
            Event::Shot { shooter, target, hit, .. } => {
                self.edit(*shooter, |unit| {
                    unit.misses = if *hit { 0 } else { unit.misses.saturating_add(1) };
                    unit.shot_at.push(*target);
                });
                self.edit(*target, |unit| unit.hits_taken = unit.hits_taken.saturating_add((*hit).into()));
            }
            Event::Stepped { unit, to } | Event::Displaced { unit, to } => {
                for passenger in self.passengers(*unit).map(Unit::id).collect::<Vec<_>>() {
                    self.edit(passenger, |unit| (unit.at, unit.has_moved) = (*to, true));
                }
                self.edit(*unit, |unit| {
                    if matches!(event, Event::Stepped { .. }) {
                        unit.turn_to(*to);
                    }
                    (unit.at, unit.has_moved) = (*to, true);
                    if unit.patrol_goal().is_some_and(|stop| unit.covers(stop)) {
                        unit.duty.patrol.rotate_left(1);
                    }
                    // Beside it will do, since there may be no room for all.
                    if unit.duty.sent_to.is_some_and(|goal| unit.is_in(goal.grown(1))) {
                        unit.duty.sent_to = None;
                    }
                })
            }
            Event::Turned { unit, facing } => self.edit(*unit, |unit| unit.turned = Some(*facing)),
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
            Event::StatusApplied { unit, status, turns } => {
                let rules = self.rules.clone();
                self.edit(*unit, |unit| {
                    unit.statuses.retain(|(id, _)| id != status);
                    unit.statuses.push((status.clone(), *turns));
                    unit.start_count(status, &rules);
                })
            }
            Event::StatusRemoved { unit, status } => self.edit(*unit, |unit| unit.keep_statuses(|id, _| status != id)),
            Event::Counted { unit, condition, amount, .. } => {
                self.edit(*unit, |unit| unit.counts.extend([(condition.clone(), *amount)]))
            }
            Event::Carried { unit, by } => {
                self.carried.retain(|other| other != unit);
                self.carried.extend(by.map(|_| *unit));
                let hull = by.and_then(|by| self.unit(by)).filter(|it| it.is_vehicle()).map(Unit::footprint);
                self.edit(*unit, |unit| {
                    (unit.carrier, unit.extent) = (*by, hull.map_or(0, |hull| hull.extent));
                    unit.at = hull.map_or(unit.at, |hull| hull.at);
                });
            }
            Event::Cued { unit: Some(unit), cue: Cue::Face { toward } } => {
                self.edit(*unit, |unit| unit.turn_to(*toward))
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
            Event::ZonePlaced { zone } => {
                self.now.zones.push(zone.clone());
                self.note_all_sights();
            }
            Event::ZoneRemoved { zone } => {
                self.now.zones.extract_if(.., |other| other == zone).next();
                self.note_all_sights();
            }
            Event::PropPlaced { prop, placed, state } => {
                self.now.placed.insert(*prop, placed.clone());
                Arc::make_mut(&mut self.field).place_prop(*prop, placed, *state);
            }
            Event::Quiet { side, quiet } => self.now.quiet[*side as usize] = *quiet,
            Event::Reserves { arrival } => {
                self.now.arrivals.retain(|other| other.group != arrival.group);
                self.now.arrivals.push(arrival.clone());
            }
            Event::PropChanged { prop, state } => Arc::make_mut(&mut self.field).set_prop_state(*prop, *state),
            Event::ObjectiveChanged { index, progress } => self.set_progress(*index, *progress),
            Event::ObjectiveRevealed { index, objective } => self.reveal(*index, objective.as_deref()),
            Event::Credited { prop, state, side } => self.now.credits.push((*prop, *state, *side)),
            Event::ReserveWaits { index, waits } => {
                self.now.waiting.retain(|other| other != index);
                self.now.waiting.extend(waits.then_some(*index));
            }
            Event::Triggered { index } => self.note_firing(*index),
            Event::TriggerWaits { index, round, turn } => drop(self.now.logic.waiting.insert(*index, (*round, *turn))),
            Event::CounterSet { counter, value } => drop(self.now.logic.counters.insert(counter.clone(), *value)),
            Event::Sent { unit, to } => self.edit(*unit, |unit| {
                (unit.duty.sent_to, unit.duty.patrol) = (Some(*to).filter(|to| !unit.is_in(*to)), Vec::new());
            }),
            Event::Decided { winner, reason } => self.now.logic.verdict = Some((*winner, reason.clone())),
            Event::Message { text, speaker } => {
                self.now.logic.speakers.extend(speaker.map(|unit| (self.now.messages.len(), unit)));
                self.now.messages.push(text.clone());
            }
            Event::LampOut { index } => self.now.lamps_out.push(*index),
            Event::Ended { winner } => self.now.winner = Some(*winner),
            Event::Reacted { .. }
            | Event::Cued { .. }
            | Event::Vanished { .. }
            | Event::ZoneActed { .. }
            | Event::PlaceShown { .. }
            | Event::Surprised { .. }
            | Event::Heard { .. }
            | Event::NoEffect { .. } => {}
        }
        self.follow_hulls(event);
    }

    fn begin_turn(&mut self, side: Side, round: u32) {
        (self.now.turn, self.now.round) = (side, round);
        let age = |turns: &mut u32| {
            *turns = turns.saturating_sub(1);
            *turns > 0
        };
        self.now.zones.retain_mut(|zone| age(&mut zone.turns));
        for id in self.units().filter(|unit| !unit.is_out()).map(Unit::id).collect::<Vec<_>>() {
            self.edit(id, |unit| {
                (unit.hits_taken, unit.has_moved) = (0, unit.has_moved && unit.side() != side);
                unit.shot_at.clear();
                unit.keep_statuses(|_, turns| age(turns));
            });
            let begins = self.unit(id).filter(|unit| unit.side() == side && unit.is_standing());
            if let Some(ap) = begins.map(|unit| self.stat(unit, Stat::ACTION_POINTS)) {
                self.edit(id, |unit| unit.ap = ap);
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
        self.hulls.largest = self.hulls.largest.max(unit.as_ref().map_or(0, |unit| unit.extent));
        self.now.units.resize(self.now.units.len().max(id.index() + 1), None);
        self.now.units[id.index()] = unit;
        self.note_sight(id);
    }

    fn edit(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(Some(unit)) = self.now.units.get_mut(id.index()) {
            let from = unit.at;
            let unit = Arc::make_mut(unit);
            change(unit);
            unit.health = unit.health.min(self.rules.own_stat(unit, Stat::HEALTH));
            if unit.at != from {
                self.places.shift(id, Some(from), Some(unit.at));
            }
            self.note_sight(id);
        }
    }
}

fn blank_objective() -> Objective {
    Objective { hidden: true, ..Objective::new("", Side::Allies) }
}
