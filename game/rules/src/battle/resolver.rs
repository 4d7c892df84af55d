//! Carries a plan out step by step, with reactions between the steps.

use super::{Battle, Event, Report, Unit, UnitId, UnitState, changes::Changes, moments::Moments};
use crate::{Branch, Cue, Effect, Name, Plan, Side, Tile, Who};

pub(super) struct Resolver<'a> {
    pub battle: &'a mut Battle,
    pub report: Report,
    /// How many of the report's events have been offered for reactions.
    offered: usize,
    /// How many reactions the plan in hand is nested in.
    pub depth: u32,
    /// How many plans are under way.
    plans: u32,
    pub changes: Changes,
    pub moments: Moments,
    /// The action, or else the condition, that the plan in hand comes from.
    pub cause: Name,
    /// Whether the plan in hand makes a noise, so that its flashes are seen in the dark.
    pub is_loud: bool,
    /// For each side that is under attack, how many events there were when that began.
    pub attacked_since: [Option<usize>; 2],
    /// The noises that the enemy has heard and has yet to place, each with its maker.
    pub noises: Vec<(UnitId, Tile)>,
}

impl<'a> Resolver<'a> {
    pub fn new(battle: &'a mut Battle) -> Self {
        let (report, changes, moments, cause, attacked_since, noises) = Default::default();
        Self {
            battle,
            report,
            offered: 0,
            depth: 0,
            plans: 0,
            changes,
            moments,
            cause,
            is_loud: false,
            attacked_since,
            noises,
        }
    }

    pub fn carry_out(&mut self, actor: UnitId, cause: Name, plan: &Plan) {
        let outer = std::mem::replace(&mut self.cause, cause);
        self.plans += 1;
        let stopped = self.stop_projectiles(actor, plan);
        let plan = stopped.as_ref().unwrap_or(plan);
        let state = |battle: &Battle, unit| battle.unit(unit).map(Unit::state);
        let named = plan
            .effects()
            .filter_map(|(_, effect)| if let Some(Who::Unit(id)) = effect.who() { Some(id) } else { None });
        let fallen: Vec<_> = named.filter(|id| state(self.battle, *id) != Some(UnitState::Standing)).collect();
        let at_first = state(self.battle, actor);
        for (index, stage) in plan.stages().enumerate() {
            let has_target =
                stage.chance().is_none_or(|it| state(self.battle, it.target()) == Some(UnitState::Standing));
            if index == 0 || has_target && state(self.battle, actor) == at_first {
                self.carry_out_stage(actor, stage, &fallen);
            }
        }
        self.cause = outer;
        self.plans -= 1;
        if self.plans == 0 && self.battle.truth.hulls.largest > 0 {
            self.bail_out();
        }
        if self.plans == 0 && self.depth == 0 {
            self.end_attacks();
        }
    }

    /// `fallen` are the units that the plan names and that were not standing as it began.
    fn carry_out_stage(&mut self, actor: UnitId, plan: &Plan, fallen: &[UnitId]) {
        self.is_loud = plan.certain_effects().iter().any(|effect| matches!(effect, Effect::Noise { .. }));
        self.play(actor, &plan.cues);
        let picked = self.pick_branch(plan);
        if let Some((index, branch)) = picked {
            self.play(actor, branch.cues());
            if let Some(chance) = plan.chance() {
                let target = chance.target();
                self.emit(Event::Shot { shooter: actor, target, chance: chance.value(), hit: index == 0 });
                self.note_attack(actor);
                self.alert(target);
            }
        }
        for effect in plan.certain_effects().iter().chain(picked.map_or(&[][..], |(_, branch)| branch.effects())) {
            self.resolve(actor, effect, fallen);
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
        self.take_up_moments();
        let fresh = self.offered..self.report.events.len();
        self.offered = fresh.end;
        self.offer_reactions(fresh);
    }

    /// Nobody is to react to what has happened so far.
    pub fn skip_reactions(&mut self) {
        self.offered = self.report.events.len();
    }

    /// Judges the objectives, for which a side's turn may have just `begun`.
    pub fn finish(mut self, begun: Option<Side>) -> Report {
        self.bring_waiting_reserves();
        self.fire_triggers();
        self.take_up_moments();
        self.end_attacks();
        self.find_hidden_zones();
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
