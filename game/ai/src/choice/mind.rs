//! One unit's thinking for one decision.

use super::{Choice, ScoredAction, foresight::Foreseen};
use crate::{
    board::{Board, PlannedAction, Soldier, TargetGroup, target_groups},
    brain::{Brain, OptionKeys, Subject},
    dice,
    property::{Foresight, Reading, Scope},
};
use bocage_rules::{ActionInfo, Role, Tile, Unit};
use bocage_utility::{Candidate, Explanation, Selector};
use std::rc::Rc;

pub struct Mind<'a> {
    pub board: &'a Board<'a>,
    pub brain: &'a Brain,
    pub unit: &'a Unit,
    pub soldier: Soldier<'a>,
    /// None if another mind is asking what this unit could do, in which case it asks no third.
    pub(super) foreseen: Option<Foreseen>,
    /// Whether it weighs only a sample of the bare tiles that it can walk to.
    pub(super) is_hasty: bool,
}

impl<'a> Mind<'a> {
    pub fn new(board: &'a Board<'a>, brain: &'a Brain, unit: &'a Unit) -> Self {
        let mut soldier = Soldier::new(board, unit).with_attention(brain.attention());
        soldier.routes.objective_first = brain.objective_first;
        Self { board, brain, unit, soldier, foreseen: Some(Foreseen::default()), is_hasty: false }
    }

    /// For a play-out, which needs many rough decisions.
    pub fn hasty(self) -> Self {
        Self { is_hasty: true, ..self }
    }

    /// Everything that the unit could do, scored.
    pub fn choices(&self) -> Vec<Choice<'a>> {
        let mut choices = self.choices_in_place(i32::MIN);
        choices.extend(self.walks(false));
        choices
    }

    /// What it could do without walking, by options of at least a rank.
    pub fn choices_in_place(&self, rank: i32) -> Vec<Choice<'a>> {
        let mut choices = Vec::new();
        for (action, options) in self.ready_actions(self.unit, rank) {
            for group in self.targets(action, 0) {
                let plans =
                    group.iter().filter_map(|(target, _)| PlannedAction::new(self.board, self.unit, action, *target));
                for planned in plans.map(Rc::new) {
                    choices.extend(options.iter().map(|option| {
                        let scored = self.score_action(*option, self.unit, &planned);
                        Choice {
                            option: *option,
                            score: scored.score,
                            walk: None,
                            tile: self.unit.at(),
                            scored: Some(scored),
                        }
                    }));
                    if !self.backfires(&planned) {
                        break;
                    }
                }
            }
        }
        choices
    }

    /// The index of the choice that the brain's selector picks, from the top rank alone.
    pub fn select(&self, choices: &[Choice]) -> Option<usize> {
        choices.first()?;
        let mut dice = dice::dice(self.board.view.decision_seed(), self.soldier.stream());
        self.brain.evaluator.brain().selector().select(&self.candidates(choices), &mut dice)
    }

    /// The choices as the selector is offered them.
    pub fn candidates(&self, choices: &[Choice]) -> Vec<Candidate> {
        let options = self.brain.options();
        let mut best = vec![0.0; options.len()];
        choices.iter().for_each(|choice| best[choice.option] = choice.score.max(best[choice.option]));
        let top = options.iter().zip(&best).filter(|(_, best)| **best > 0.0).map(|(option, _)| option.rank()).max();
        let candidates = choices.iter().map(|choice| {
            let option = &options[choice.option];
            let offered =
                Some(option.rank()) == top && (!option.keys().best_only || choice.score == best[choice.option]);
            Candidate::new(choice.option, option.rank(), if offered { choice.score } else { 0.0 })
        });
        candidates.collect()
    }

    /// A choice's score, less all that the search weighs for the squad as a whole.
    pub fn own_part(&self, choice: &Choice) -> f64 {
        let actor = self.actor_of(choice);
        let follow_up = choice.scored.as_ref().map_or(0.0, |scored| {
            self.score(
                scored.option,
                &Reading { scope: Scope::OwnPart, ..self.action_reading(&actor, &scored.planned) },
            )
        });
        let arrival = Reading { scope: Scope::OwnPart, ..self.tile_reading(choice.tile, choice.planned(), follow_up) };
        if choice.walk.is_some() { self.tile_score(choice.option, &arrival) } else { follow_up }
    }

    /// The working of a choice's walk, then that of its action.
    pub fn explain(&self, choice: &Choice) -> Vec<Explanation> {
        let explain = |option, reading: &Reading| {
            self.brain.evaluator.explain(option, |index| self.brain.catalogue.read(index, reading))
        };
        let follow_up = choice.scored.as_ref().map_or(0.0, |scored| scored.score);
        let walk =
            choice.walk.map(|_| explain(choice.option, &self.tile_reading(choice.tile, choice.planned(), follow_up)));
        let actor = self.actor_of(choice);
        let scored =
            choice.scored.as_ref().map(|scored| explain(scored.option, &self.action_reading(&actor, &scored.planned)));
        walk.into_iter().chain(scored).collect()
    }

    /// Those that the unit thinks of, if it may first go up to `stride` tiles.
    pub(super) fn targets(&self, action: &ActionInfo, stride: u32) -> impl Iterator<Item = TargetGroup> {
        let groups = target_groups(self.board, self.unit, action, stride).into_iter();
        groups.filter(|group| group.iter().all(|(target, _)| self.soldier.heeds(*target)))
    }

    pub(super) fn options(&self, subject: Subject, action: &ActionInfo, rank: i32) -> Vec<usize> {
        let fits = |keys: &OptionKeys| {
            keys.scores == subject
                && keys.holds_under(self.board.view.rules())
                && keys.suits(self.unit)
                && keys.covers(action)
        };
        let options = self.brain.options().iter().enumerate();
        options.filter(|(_, option)| option.rank() >= rank && fits(option.keys())).map(|(index, _)| index).collect()
    }

    /// The actions, walks aside, that an actor can take, each with the options that score it.
    pub(super) fn ready_actions(&self, actor: &Unit, rank: i32) -> impl Iterator<Item = (&'a ActionInfo, Vec<usize>)> {
        let affordable =
            |action: &&&ActionInfo| action.role() != Some(Role::Walk) && action.cost().least() <= actor.ap();
        let scored = self
            .soldier
            .actions
            .iter()
            .filter(affordable)
            .map(move |it| (*it, self.options(Subject::Action, it, rank)));
        scored.filter(|(action, options)| !options.is_empty() && self.board.view.ready(actor, action).is_ok())
    }

    pub(super) fn score_action(
        &self,
        option: usize,
        actor: &Unit,
        planned: &Rc<PlannedAction<'a>>,
    ) -> ScoredAction<'a> {
        ScoredAction {
            option,
            score: self.score(option, &self.action_reading(actor, planned)),
            planned: planned.clone(),
        }
    }

    /// The unit on a tile, with the action that it has in mind there and that action's score.
    pub(super) fn tile_reading<'r>(
        &'r self,
        tile: Tile,
        intent: Option<&'r PlannedAction<'r>>,
        follow_up: f64,
    ) -> Reading<'r, 'a> {
        let foresight = self.foreseen.as_ref().map(|_| self as &dyn Foresight);
        let (soldier, memory) = (&self.soldier, self.brain.memory());
        Reading {
            soldier,
            memory,
            foresight,
            tile,
            stays: false,
            planned: None,
            intent,
            follow_up,
            scope: Scope::Whole,
        }
    }

    fn action_reading<'r>(&'r self, actor: &'r Unit, planned: &'r PlannedAction<'r>) -> Reading<'r, 'a> {
        let stays = actor.at() == self.unit.at();
        Reading { stays, planned: Some((actor, planned)), ..self.tile_reading(actor.at(), Some(planned), 0.0) }
    }

    pub(super) fn score(&self, option: usize, reading: &Reading) -> f64 {
        self.brain.evaluator.score(option, |index| self.brain.catalogue.read(index, reading))
    }

    /// Whether an attack catches the unit itself, so that another way to make it is worth seeking.
    pub(super) fn backfires(&self, planned: &PlannedAction) -> bool {
        planned.hits.iter().any(|hit| hit.victim == self.unit.id()) && planned.hits_on_enemies().next().is_some()
    }

    fn actor_of(&self, choice: &Choice) -> Unit {
        let paid = choice.walk.and_then(|walk| walk.cost().paid_from(self.unit.ap())).unwrap_or(0);
        self.unit.supposing(choice.tile, self.unit.ap() - paid)
    }
}
