//! Carries a plan out step by step, with reactions between the steps.

use super::{Battle, Event, Report, UnitId, command::Audience};
use crate::{Branch, Context, Cue, Name, Plan, Refusal, Side};

/// How deep reactions to reactions may go, so that two statuses cannot answer each other for ever.
const MAX_REACTION_DEPTH: u32 = 3;

pub(super) struct Resolver<'a> {
    pub battle: &'a mut Battle,
    pub report: Report,
    /// How many of the report's events have been offered for reactions.
    offered: usize,
    depth: u32,
}

impl<'a> Resolver<'a> {
    pub fn new(battle: &'a mut Battle) -> Self {
        Self { battle, report: Report::default(), offered: 0, depth: 0 }
    }

    pub fn carry_out(&mut self, actor: UnitId, plan: &Plan) {
        self.play(actor, &plan.cues);
        let picked = self.pick_branch(plan);
        if let Some((index, branch)) = picked {
            self.play(actor, branch.cues());
            if let Some(chance) = plan.chance() {
                let target = chance.target();
                self.emit(Event::Shot { shooter: actor, target, chance: chance.value(), hit: index == 0 });
                self.alert(target);
            }
        }
        for effect in plan.certain_effects().iter().chain(picked.map_or(&[][..], |(_, branch)| branch.effects())) {
            self.resolve(actor, effect);
            self.after_step();
        }
        self.after_step();
    }

    /// Brings knowledge up to date, and then asks for reactions. This is the only place that does.
    pub fn after_step(&mut self) {
        if self.offered == self.report.events.len() {
            return;
        }
        self.settle();
        self.fire_triggers();
        let fresh = self.offered..self.report.events.len();
        self.offered = fresh.end;
        if self.depth == MAX_REACTION_DEPTH {
            return;
        }
        let truth = &self.battle.truth;
        let bearers = truth.units().filter(|unit| !unit.statuses.is_empty() || !truth.now.zones.is_empty());
        let bearers: Vec<UnitId> = bearers.map(|unit| unit.id()).collect();
        self.depth += 1;
        for index in fresh {
            bearers.iter().for_each(|bearer| self.offer(index, *bearer));
        }
        self.depth -= 1;
    }

    /// Judges the objectives, for which a side's turn may have just `begun`.
    pub fn finish(mut self, begun: Option<Side>) -> Report {
        self.fire_triggers();
        self.judge_objectives(begun);
        // A done objective may reveal the next, which may be done already.
        while self.fire_triggers() {
            self.judge_objectives(None);
        }
        self.judge_battle();
        self.report
    }

    fn offer(&mut self, index: usize, bearer: UnitId) {
        let Some(unit) = self.battle.unit(bearer) else { return };
        let side = unit.side();
        if !self.report.events[index].0.includes(Audience::only(side)) {
            return;
        }
        let held: Vec<Name> = self.battle.view(side).conditions_on(unit).map(|held| held.label_id()).collect();
        for label in held {
            // An earlier reaction may have felled the bearer or ended this condition.
            let view = self.battle.view(side);
            let Some(unit) = view.unit(bearer).filter(|unit| unit.is_standing()) else { return };
            let Some(held) = view.conditions_on(unit).find(|held| held.label_id() == label) else { continue };
            let Some(plan) = held.hooks().react(&Context::new(view, unit), &self.report.events[index].1) else {
                continue;
            };
            match view.validate(unit, &plan) {
                Err(cause) => self.report.faults.push(Refusal::fault(held.id(), cause)),
                Ok(()) => {
                    self.emit(Event::Reacted { unit: bearer, condition: held.id().into() });
                    self.carry_out(bearer, &plan);
                }
            }
        }
    }

    fn pick_branch<'p>(&mut self, plan: &'p Plan) -> Option<(usize, &'p Branch)> {
        plan.branches().next()?;
        self.report.rolled = true;
        let mut left = self.battle.dice.roll();
        let possible = || plan.branches().enumerate().filter(|(_, (odds, _))| *odds > 0.0);
        let picked = possible().find(|(_, (odds, _))| {
            left -= odds;
            left < 0.0
        });
        // Odds may sum to a hair under 1.
        picked.or_else(|| possible().last()).map(|(index, (_, branch))| (index, branch))
    }

    fn play(&mut self, actor: UnitId, cues: &[Cue]) {
        for cue in cues {
            self.emit(Event::Cued { unit: cue.place().is_none().then_some(actor), cue: cue.clone() });
        }
    }
}
