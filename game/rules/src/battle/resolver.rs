//! Carries a plan out step by step, with reactions between the steps.

use super::{Battle, Event, Report, UnitId, changes::Changes};
use crate::{Branch, Cue, Plan, Side};

pub(super) struct Resolver<'a> {
    pub battle: &'a mut Battle,
    pub report: Report,
    /// How many of the report's events have been offered for reactions.
    offered: usize,
    /// How many reactions the plan in hand is nested in.
    pub depth: u32,
    pub changes: Changes,
}

impl<'a> Resolver<'a> {
    pub fn new(battle: &'a mut Battle) -> Self {
        Self { battle, report: Report::default(), offered: 0, depth: 0, changes: Changes::default() }
    }

    pub fn carry_out(&mut self, actor: UnitId, plan: &Plan) {
        let stopped = self.stop_projectiles(actor, plan);
        let plan = stopped.as_ref().unwrap_or(plan);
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
        self.offer_reactions(fresh);
    }

    /// Judges the objectives, for which a side's turn may have just `begun`.
    pub fn finish(mut self, begun: Option<Side>) -> Report {
        self.bring_waiting_reserves();
        self.fire_triggers();
        self.end_lapsed_statuses(begun.is_some());
        self.judge_objectives(begun);
        // A done objective may reveal the next, which may be done already.
        while self.fire_triggers() {
            self.judge_objectives(None);
        }
        self.judge_battle();
        self.report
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
