//! What zones, statuses and perks do when a turn begins, when they expire, and when a unit enters or falls.

use super::{Event, Unit, UnitId, View, Zone, resolver::Resolver};
use crate::{Area, ConditionInfo, Context, Cue, Moment, Name, Plan, Refusal, Side, layout::Footprint};
use std::collections::VecDeque;

/// How many moments may set each other off in one command, so that two zones cannot throw a unit to and fro for ever.
const MOST_IN_A_CHAIN: u32 = 64;
const MOST_EVENTS: usize = 1 << 16;

/// What has happened that conditions have yet to be asked about.
#[derive(Default)]
pub(super) struct Moments {
    due: VecDeque<Due>,
    chain: u32,
}

enum Due {
    Entered(UnitId, Zone),
    /// With the label of each condition that it bore.
    Fell(UnitId, Vec<Name>),
}

impl View {
    /// What a zone would do at a moment, as far as the side can tell.
    pub fn zone_plan(&self, zone: &Zone, moment: Moment) -> Option<Plan> {
        let kind = self.rules().zone(zone.kind()).ok()?;
        if matches!(moment, Moment::Entered(unit) if !kind.affects(zone, unit.side())) {
            return None;
        }
        let plan = kind.hooks().on_zone(self, zone, moment)?;
        let layer = zone.laid_by().and_then(|id| self.unit(id));
        // A layer who may not attack now has done so already.
        Some(layer.and_then(|layer| self.amended(&Context::new(self, layer), plan.clone()).ok()).unwrap_or(plan))
    }

    /// The zone that a unit would lay with [`Effect::place_zone`](crate::Effect::place_zone).
    pub fn zone_of(&self, layer: &Unit, kind: &str, area: Area, turns: u32) -> Zone {
        Zone::new(self.field(), layer, Name::default(), kind.into(), area, turns)
    }

    /// What a perk or a status would do for a bearer at a moment, as far as the side can tell.
    pub fn condition_plan(&self, bearer: &Unit, condition: &ConditionInfo, moment: Moment) -> Option<Plan> {
        condition.hooks().on(&Context::new(self, bearer), moment)
    }

    /// Whether a status would last on a bearer, who may be imagined on another tile.
    pub fn lasts(&self, bearer: &Unit, status: &ConditionInfo) -> bool {
        status.hooks().lasts(&Context::new(self, bearer))
    }

    /// The ground that a unit's perks and statuses bear on.
    pub fn marks<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = (&'a ConditionInfo, Area)> {
        let cx = Context::new(self, unit);
        self.rules().borne_by(unit).filter_map(move |held| Some((held, held.hooks().marks(&cx)?)))
    }
}

impl Resolver<'_> {
    /// Notes the zones that a unit has just come onto, from a tile or from nowhere.
    pub(super) fn note_entry(&mut self, id: UnitId, from: Option<Footprint>) {
        let Some(unit) = self.battle.unit(id).filter(|unit| unit.is_standing()) else { return };
        let is_entered = |zone: &&Zone| zone.holds(unit) && !from.is_some_and(|from| zone.touches(from));
        let entered = self.battle.truth.now.zones.iter().filter(is_entered);
        self.moments.due.extend(entered.map(|zone| Due::Entered(id, zone.clone())));
    }

    /// To be called with a unit as it was before it fell.
    pub(super) fn note_fall(&mut self, unit: &Unit) {
        let borne = self.battle.rules().borne_by(unit).map(ConditionInfo::label_id).collect();
        self.moments.due.push_back(Due::Fell(unit.id(), borne));
    }

    pub(super) fn take_up_moments(&mut self) {
        if self.moments.due.is_empty() || self.moments.chain == MOST_IN_A_CHAIN {
            return self.moments.due.clear();
        }
        self.moments.chain += 1;
        while let Some(due) = self.moments.due.pop_front() {
            match due {
                Due::Fell(unit, borne) => borne.iter().for_each(|label| self.ask_bearer(unit, label, Moment::Fell)),
                Due::Entered(unit, zone) => {
                    if let Some(unit) = self.battle.unit(unit).filter(|unit| unit.is_standing()).cloned() {
                        self.ask_zone(&zone, Moment::Entered(&unit));
                    }
                }
            }
        }
        // A chain that has run its length stays spent, so that it cannot branch without end.
        let is_spent = self.moments.chain == MOST_IN_A_CHAIN || self.report.events.len() > MOST_EVENTS;
        self.moments.chain -= u32::from(!is_spent);
    }

    /// Asks whatever is in its last turn.
    pub(super) fn expire(&mut self) {
        self.ask_all(Moment::Expired, |turns| turns.is_some_and(|turns| turns <= 1));
    }

    pub(super) fn begin_turn(&mut self, side: Side) {
        self.ask_all(Moment::TurnBegan(side), |_| true);
    }

    /// Asks the zones and then the units' conditions, each if `is_asked` holds of its turns. A perk has none.
    fn ask_all(&mut self, moment: Moment, is_asked: impl Fn(Option<u32>) -> bool) {
        let truth = &self.battle.truth;
        let zones: Vec<_> = truth.now.zones.iter().filter(|zone| is_asked(Some(zone.turns()))).cloned().collect();
        let mut borne = Vec::new();
        for unit in truth.units().filter(|unit| !unit.is_out()) {
            let turns =
                |held: &ConditionInfo| unit.statuses().find(|(id, _)| held.kind() == "status" && *id == held.id());
            let asked = truth.rules.borne_by(unit).filter(|held| is_asked(turns(held).map(|(_, turns)| turns)));
            borne.extend(asked.map(|held| (unit.id(), held.label_id())));
        }
        zones.iter().for_each(|zone| self.ask_zone(zone, moment));
        for (id, label) in borne {
            let still_bears = |unit: &Unit| self.battle.rules().borne_by(unit).any(|held| held.label_id() == label);
            if self.battle.unit(id).is_some_and(|unit| !unit.is_out() && still_bears(unit)) {
                self.ask_bearer(id, &label, moment);
            }
        }
    }

    fn ask_bearer(&mut self, id: UnitId, label: &Name, moment: Moment) {
        let Some(bearer) = self.battle.unit(id) else { return };
        let (view, (kind, own)) = (self.battle.view(bearer.side()), label.split_once('-').unwrap_or_default());
        let Ok(held) = (if kind == "perk" { view.rules().perk(own) } else { view.rules().status(own) }) else { return };
        let Some(plan) = view.condition_plan(bearer, held, moment) else { return };
        match view.validate(bearer, None, &plan) {
            Err(cause) => self.report.faults.push(Refusal::fault(own, cause)),
            Ok(()) => {
                self.emit(Event::Reacted { unit: id, condition: own.into() });
                self.carry_out(id, own.into(), &plan);
            }
        }
    }

    fn ask_zone(&mut self, zone: &Zone, moment: Moment) {
        let Some(origin) = zone.origin.as_ref().filter(|_| self.battle.truth.now.zones.contains(zone)) else { return };
        let view = self.battle.view(origin.side);
        let Some((layer, plan)) = view.unit(origin.unit).zip(view.zone_plan(zone, moment)) else { return };
        let entering = if let Moment::Entered(unit) = moment { Some(unit) } else { None };
        let has_body = |cue: &Cue| cue.place().is_none();
        let sound = match plan.cues().any(has_body) && !layer.is_standing() {
            true => Err("once its layer has fallen, a zone's cues are sounds and particles".into()),
            false => Ok(()),
        };
        if let Err(cause) = sound.and(view.validate(layer, entering, &plan)) {
            return self.report.faults.push(Refusal::fault(zone.kind(), cause));
        }
        let enemy = origin.side.opponent();
        if !self.battle.view(enemy).zones().contains(zone) && self.senses_zone(enemy, zone) {
            self.tell(enemy, Event::ZonePlaced { zone: zone.clone() });
        }
        self.emit(Event::ZoneActed { zone: zone.clone() });
        self.carry_out(origin.unit, origin.cause.clone(), &plan);
    }
}
