//! Planning: the best few whole turns are played out against the enemy's reply, on guesses at what is unseen.
//!
//! The plan that wins is kept. Its orders are searched again, in its stance, when the dice have spoken, and the
//! plan itself is made again when a new enemy turns up.

mod belief;
mod candidate;
mod contest;
mod play_out;

pub use belief::Belief;
pub use contest::{Results, models};
pub use play_out::{Attempt, PlayOut};

use crate::{
    board::Board,
    brain::{Brain, PlanKeys, SearchKeys},
    search::{Turn, search},
};
use bocage_rules::{Command, CommandResult, Side, Tile, Unit, UnitId, View};
use candidate::{Candidate, candidates};

/// A play-out takes time for each unit, so there are as many fewer as there are more units than this.
const USUAL_UNITS: usize = 12;
/// With fewer, a plan is not made again, since chance would pick it.
const FEWEST_PLAY_OUTS: usize = 15;
/// So many known enemies are thought of however far off they are, so that the squad knows which way to go.
const FAR_ENEMIES: usize = 3;

/// What a side has in mind for the turn that it is playing.
#[derive(Clone, Default)]
pub struct Plans {
    turn: Option<(Side, u32, u64)>,
    /// Those whose squads have nothing more to do.
    done: Vec<UnitId>,
    current: Option<Plan>,
}

#[derive(Clone)]
pub struct Plan {
    squad: Vec<UnitId>,
    chosen: Candidate,
    /// The name of each turn that was tried, and what it gained on average. The one chosen comes first.
    pub verdict: Vec<(String, f64)>,
    /// The enemies who had been seen when it was made, and the play-outs of the next plan. It has half of this one's.
    met: Vec<UnitId>,
    next_play_outs: usize,
    /// What must be so for the orders that are left to stand.
    expected: Option<Expected>,
}

#[derive(Clone, PartialEq)]
struct Expected {
    actions: usize,
    /// The side's units and the enemies in sight, with their tiles and health.
    units: Vec<(UnitId, Tile, u32)>,
}

impl Expected {
    fn of(view: &View) -> Self {
        let units = view.units().filter(|unit| unit.is_standing()).map(|unit| (unit.id(), unit.at(), unit.health()));
        Self { actions: view.actors().len(), units: units.collect() }
    }

    /// What a command leaves as it was, if all that it does is take its unit where it was sent.
    fn after(view: &View, command: &Command, end: Tile) -> Self {
        let mut expected = Self::of(view);
        expected.actions += 1;
        let actor = if let Command::Act { unit, .. } = command { Some(*unit) } else { None };
        expected.units.iter_mut().filter(|(id, ..)| Some(*id) == actor).for_each(|(_, at, _)| *at = end);
        expected
    }
}

impl Plans {
    /// Forgets whatever was planned for another turn.
    pub fn follow(&mut self, view: &View) {
        let turn = Some((view.side(), view.round(), view.turn_seed()));
        if self.turn != turn || view.actors().is_empty() {
            *self = Self { turn, ..Self::default() };
        }
    }

    pub fn is_done(&self, unit: UnitId) -> bool {
        self.done.contains(&unit)
    }

    pub fn current(&self) -> Option<&Plan> {
        self.current.as_ref()
    }

    /// The squad that is under way, if any of those who wait is in it, or else the nearest to the first of them.
    pub fn squad<'a>(&mut self, mut waiting: Vec<&'a Unit>, most: usize) -> Vec<&'a Unit> {
        self.current.take_if(|plan| waiting.iter().all(|unit| !plan.squad.contains(&unit.id())));
        match (&self.current, waiting.first().copied()) {
            (Some(plan), _) if waiting.len() > most => waiting.retain(|unit| plan.squad.contains(&unit.id())),
            (None, Some(first)) if waiting.len() > most => waiting.sort_by_key(|unit| unit.distance(first)),
            _ => {}
        }
        waiting.truncate(most.max(1));
        waiting
    }

    /// What is left of a squad's turn, of which the first command is then taken to be given. It is empty once the
    /// squad is done.
    pub fn next(&mut self, whole: &View, brain: &Brain, keys: (&SearchKeys, &PlanKeys), squad: &[&Unit]) -> Turn {
        let view = &corner_of(whole, squad);
        let board = Board::new(view);
        let squad: Vec<_> = squad.iter().filter_map(|unit| view.unit(unit.id())).collect();
        let is_outdated = |plan: &Plan| {
            plan.next_play_outs >= FEWEST_PLAY_OUTS && board.enemies.iter().any(|enemy| !plan.met.contains(&enemy.id()))
        };
        let mut plan = match self.current.take() {
            Some(plan) if !is_outdated(&plan) => plan,
            old => {
                let most = old.map_or(usize::MAX, |old| old.next_play_outs);
                Plan::new(&board, brain, keys, &squad, play_outs(&board, keys.1).min(most), Expected::of(whole))
            }
        };
        let turn = plan.go_on(whole, &board, brain, keys.0, &squad);
        match turn.choices.is_empty() {
            true => self.done.extend(squad.iter().map(|unit| unit.id())),
            false => self.current = Some(plan),
        }
        turn
    }
}

impl Plan {
    fn new(
        board: &Board,
        brain: &Brain,
        (search_keys, keys): (&SearchKeys, &PlanKeys),
        squad: &[&Unit],
        play_outs: usize,
        now: Expected,
    ) -> Self {
        let (ids, met): (Vec<_>, Vec<_>) =
            (squad.iter().map(|unit| unit.id()).collect(), board.enemies.iter().map(|enemy| enemy.id()).collect());
        let (chosen, verdict, expected) = Default::default();
        let mut plan = Self { squad: ids, chosen, verdict, met, next_play_outs: usize::MAX, expected };
        // The brain's own weights know better how to creep up on the calm. And with no enemy known, guesses alone
        // would only teach the squad to stay where it is.
        if board.is_unnoticed() || board.threats.is_empty() {
            return plan;
        }
        let mut all = candidates(board, brain, search_keys, squad, keys.trials);
        let belief = Belief::new(board, squad, keys.expects);
        let (best, results) = contest::contest(board.view, &belief, (brain, keys), &plan.squad, &all, play_outs);
        let named = all.iter().zip(results).map(|(it, results)| (name(it, brain), results.mean().total()));
        plan.verdict = named.collect();
        plan.verdict.swap(0, best);
        Self { chosen: all.swap_remove(best), expected: Some(now), next_play_outs: play_outs / 2, ..plan }
    }

    pub fn stance<'a>(&self, brain: &'a Brain) -> &'a Brain {
        brain.stances().nth(self.chosen.stance).unwrap_or(brain)
    }

    fn go_on(&mut self, whole: &View, board: &Board, brain: &Brain, keys: &SearchKeys, squad: &[&Unit]) -> Turn {
        let Candidate { turn, trial, .. } = &self.chosen;
        let last = whole.recent_turns().next().and_then(|turn| turn.commands().last());
        let holds = self.expected.as_ref() == Some(&Expected::of(whole))
            && last.is_none_or(|(_, result)| result == CommandResult::Something)
            && turn.choices.first().is_some_and(|choice| is_legal(whole, &choice.commands));
        let trial = trial.clone().filter(|trial| is_legal(whole, &trial.choice.commands));
        let waits = trial.as_ref().map(|trial| trial.choice.unit);
        if !holds {
            let others: Vec<_> = squad.iter().copied().filter(|unit| Some(unit.id()) != waits).collect();
            self.chosen.turn = search(board, self.stance(brain), keys, &others);
        }
        let Candidate { turn, trial: kept, .. } = &mut self.chosen;
        *kept = trial;
        if let Some(trial) = kept.take_if(|trial| !trial.comes_last || turn.choices.is_empty()) {
            turn.choices.insert(0, trial.choice);
        }
        let left = turn.clone();
        if let Some(choice) = turn.choices.first_mut() {
            self.expected = Some(Expected::after(whole, &choice.commands.remove(0), choice.tile));
            turn.choices.retain(|choice| !choice.commands.is_empty());
        }
        left
    }
}

fn play_outs(board: &Board, keys: &PlanKeys) -> usize {
    let usual = keys.play_outs_under.get(board.view.rules().set()).unwrap_or(&keys.play_outs);
    let units = board.friends.len() + board.threats.len().max(board.friends.len().min(keys.expects));
    usual.saturating_mul(USUAL_UNITS) / units.max(USUAL_UNITS / 4)
}

fn name(candidate: &Candidate, brain: &Brain) -> String {
    match (candidate.trial.as_ref().and_then(|trial| trial.choice.commands.last()), candidate.stance) {
        (Some(Command::Act { action, .. }), _) => format!("with {action}"),
        (_, 0) => "as usual".into(),
        (_, stance) => brain.stances().nth(stance).map_or_else(String::new, |it| it.name.clone()),
    }
}

/// Whether the first of some commands would be carried out.
fn is_legal(view: &View, commands: &[Command]) -> bool {
    let Some(Command::Act { unit, action, target, waypoints, .. }) = commands.first() else { return false };
    let actor = view.unit(*unit).filter(|unit| unit.is_standing());
    actor.is_some_and(|actor| {
        view.actions(actor).any(|it| *action == *it.id() && view.plan_via(actor, it, *target, waypoints).is_ok())
    })
}

/// What is known of the units that can bear on a squad's turn.
fn corner_of(view: &View, squad: &[&Unit]) -> View {
    let range = view.rules().sight_range().saturating_mul(2);
    let distance = |unit: &Unit| squad.iter().map(|member| member.distance(unit)).min().unwrap_or(0);
    let enemies = view.standing(view.side().opponent()).chain(view.last_seen().map(|(unit, _)| unit));
    let mut distances: Vec<_> = enemies.filter(|unit| unit.is_standing()).map(distance).collect();
    distances.sort_unstable();
    let furthest = distances.iter().take(FAR_ENEMIES).fold(range, |furthest, it| furthest.max(*it));
    view.with_only(|unit| distance(unit) <= if unit.side() == view.side() { range } else { furthest })
}
