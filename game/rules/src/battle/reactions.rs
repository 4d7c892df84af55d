//! What statuses and zones do by themselves: they react to events, and a status ends when it loses what it needs.

use super::{Event, Unit, UnitId, View, command::Audience, places::UnitSet, resolver::Resolver};
use crate::{ConditionInfo, Context, Name, Plan, Refusal, field::Bounds};
use std::{ops::Range, sync::Arc};

/// How deep reactions to reactions may go, so that two statuses cannot answer each other for ever.
const MAX_REACTION_DEPTH: u32 = 3;

impl Resolver<'_> {
    /// Asks for reactions to some of the report's events.
    pub(super) fn offer_reactions(&mut self, events: Range<usize>) {
        if self.depth == MAX_REACTION_DEPTH {
            return;
        }
        let bearers = self.bearers(events.clone());
        self.depth += 1;
        for index in events {
            bearers.iter().for_each(|bearer| self.offer(index, *bearer));
        }
        self.depth -= 1;
    }

    /// Ends the statuses that no longer last, for everyone or for those to whom something has happened.
    pub(super) fn end_lapsed_statuses(&mut self, everyone: bool) {
        let mut bearers = UnitSet::default();
        match everyone {
            true => bearers.extend(self.battle.units().map(Unit::id)),
            false => bearers.extend(self.report.events().filter_map(Event::unit)),
        }
        let mut lapsed = Vec::new();
        for unit in bearers.ids().filter_map(|id| self.battle.unit(id)).filter(|unit| unit.is_standing()) {
            let cx = Context::new(self.battle.view(unit.side()), unit);
            let lasts = |id: &str| self.battle.rules().status(id).is_ok_and(|status| status.hooks().lasts(&cx));
            let ended = unit.statuses.iter().filter(|(id, _)| !lasts(id));
            lapsed.extend(ended.map(|(status, _)| Event::StatusRemoved { unit: unit.id(), status: status.clone() }));
        }
        lapsed.into_iter().for_each(|event| self.emit(event));
    }

    /// The units that may react to some events.
    fn bearers(&self, events: Range<usize>) -> Vec<UnitId> {
        let truth = &self.battle.truth;
        let bounds = truth.rules.reaction_range().map_or(Some(Bounds::EVERYWHERE), |range| {
            let subjects = self.report.events[events].iter().filter_map(|(_, event)| truth.unit(event.unit()?));
            subjects.map(|unit| Bounds::around(unit.at(), range)).reduce(Bounds::and)
        });
        let near = bounds.into_iter().flat_map(|bounds| truth.near(bounds));
        near.filter(|unit| truth.conditions_on(unit).next().is_some()).map(Unit::id).collect()
    }

    fn offer(&mut self, index: usize, bearer: UnitId) {
        let Some(unit) = self.battle.unit(bearer).filter(|unit| unit.is_standing()) else { return };
        let (side, (audience, event)) = (unit.side(), &self.report.events[index]);
        if !audience.includes(Audience::only(side)) {
            return;
        }
        let view = self.battle.view(side);
        let notices = |held: &&ConditionInfo| {
            let distance = || Some(view.unit(event.unit()?)?.distance(unit));
            held.hooks().reaction_range().is_none_or(|range| distance().is_some_and(|distance| distance <= range))
        };
        let held: Vec<Name> = view.conditions_on(unit).filter(notices).map(|held| held.label_id()).collect();
        for label in held {
            // An earlier reaction may have felled the bearer or ended this condition.
            let view = self.battle.view(side);
            let Some(unit) = view.unit(bearer).filter(|unit| unit.is_standing()) else { return };
            let Some(held) = view.conditions_on(unit).find(|held| held.label_id() == label) else { continue };
            let cx = Context::new(view, unit);
            let plan = held.hooks().react(&cx, &self.report.events[index].1);
            let Some(plan) = plan.filter(|_| held.hooks().lasts(&cx)) else { continue };
            let Ok(plan) = view.amended(&cx, plan) else { continue };
            match view.validate(unit, None, &plan) {
                Err(cause) => self.report.faults.push(Refusal::fault(held.id(), cause)),
                Ok(()) => {
                    let condition = Name::from(held.id());
                    self.emit(Event::Reacted { unit: bearer, condition: condition.clone() });
                    self.carry_out(bearer, condition, &plan);
                }
            }
        }
    }
}

impl View {
    /// A copy in which a unit is as it is imagined.
    pub fn supposing(&self, unit: &Unit) -> Self {
        let mut view = self.clone();
        view.world.put(unit.id(), Some(Arc::new(unit.clone())));
        view
    }

    /// What a unit would do at once if another stepped onto the tile where it is imagined, as far as the side can tell.
    pub fn reaction_to_step(&self, watcher: &Unit, mover: &Unit) -> Option<Plan> {
        let distance = watcher.distance(mover);
        let reaches = |held: &&ConditionInfo| held.hooks().reaction_range().is_none_or(|range| distance <= range);
        let mut watching = self.conditions_on(watcher).filter(reaches).peekable();
        watching.peek().filter(|_| self.sight_line(watcher, mover).is_some())?;
        let mut view = self.supposing(mover);
        view.world.now.turn = mover.side();
        let (cx, step) = (Context::new(&view, watcher), Event::Stepped { unit: mover.id(), to: mover.at() });
        let plan = watching.find_map(|held| held.hooks().react(&cx, &step).filter(|_| held.hooks().lasts(&cx)))?;
        view.amended(&cx, plan).ok()
    }

    /// What would follow at once if a count on a unit were changed, as far as the side can tell.
    pub fn reaction_to_count(&self, unit: &Unit, condition: &str, change: i32) -> Option<Plan> {
        let counter = self.rules().borne_by(unit).find(|held| held.keeps_count() && held.id() == condition)?;
        let amount = unit.count(condition).saturating_add_signed(change).min(self.stat(unit, condition));
        let mut after = unit.clone();
        after.counts.insert(condition.into(), amount);
        let event = Event::Counted { unit: unit.id(), condition: condition.into(), amount, change };
        counter.hooks().react(&Context::new(self, &after), &event)
    }
}
