//! The whole turns that are worth playing out.

use crate::{
    board::Board,
    brain::{Brain, SearchKeys},
    choice::Mind,
    search::{Proposal, Turn, propose, search},
};
use bocage_rules::{Command, Effect, Unit, View};

/// A squad of fewer has time to try its soldiers' other choices.
const FEW: usize = 4;
/// How many such choices are tried in all.
const SECOND_THOUGHTS: usize = 9;

#[derive(Clone, Default)]
pub struct Candidate {
    /// Its place among the brain's stances.
    pub stance: usize,
    pub turn: Turn,
    /// A choice that is tried in place of a soldier's usual one, whatever the brain thinks it worth.
    pub trial: Option<Trial>,
}

#[derive(Clone)]
pub struct Trial {
    pub choice: Proposal,
    /// A cloud would hide the enemy from the rest of the squad.
    pub comes_last: bool,
}

impl Candidate {
    /// Its commands, but for a trial that comes last; and that trial's.
    pub fn commands(&self) -> [Vec<Command>; 2] {
        let trial = |is_last| self.trial.iter().filter(move |it| it.comes_last == is_last).map(|it| &it.choice);
        let of = |choice: &Proposal| choice.commands.clone();
        [trial(false).chain(&self.turn.choices).flat_map(of).collect(), trial(true).flat_map(of).collect()]
    }
}

/// The brain's usual turn first.
pub fn candidates(board: &Board, brain: &Brain, keys: &SearchKeys, squad: &[&Unit], trials: usize) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    for (stance, variant) in brain.stances().enumerate() {
        let candidate = Candidate { stance, turn: search(board, variant, keys, squad), trial: None };
        let is_like = |other: &Candidate| {
            let ([own, _], [theirs, _]) = (candidate.commands(), other.commands());
            own.len() == theirs.len() && own.iter().all(|command| theirs.contains(command))
        };
        // The same first walks may go on to somewhere else.
        let goes_on = variant.objective_first
            && candidate.turn.choices.iter().any(|it| it.commands.len() == 1 && it.hits.is_empty());
        if goes_on || !found.iter().any(is_like) {
            found.push(candidate);
        }
    }
    let usual = found[0].clone();
    let lasting = lasting(board, brain, squad, &usual.turn).into_iter().take(trials);
    let few = squad.iter().filter(|_| squad.len() < FEW);
    let others = few.flat_map(|unit| second_thoughts(board, brain, unit, &usual.turn, SECOND_THOUGHTS / squad.len()));
    found.extend(lasting.chain(others).map(|trial| {
        let mut turn = usual.turn.clone();
        turn.choices.retain(|choice| choice.unit != trial.choice.unit);
        Candidate { stance: 0, turn, trial: Some(trial) }
    }));
    found
}

/// A soldier's best choices, but for the one that he has in the usual turn.
fn second_thoughts(board: &Board, brain: &Brain, unit: &Unit, usual: &Turn, most: usize) -> Vec<Trial> {
    let mind = Mind::new(board, brain, unit);
    let is_new = |it: &Proposal| !it.commands.is_empty() && usual.choices.iter().all(|own| own.commands != it.commands);
    let others = propose(&mind, &mind.choices(), most + 1).into_iter().filter(is_new).take(most);
    others.map(|choice| Trial { choice, comes_last: false }).collect()
}

/// For each action that only leaves a status or a zone, the use of it that gives up least.
fn lasting(board: &Board, brain: &Brain, squad: &[&Unit], usual: &Turn) -> Vec<Trial> {
    let mut found = Vec::new();
    for unit in squad {
        let mind = Mind::new(board, brain, unit);
        let planned = usual.choices.iter().find(|choice| choice.unit == unit.id());
        for choice in mind.choices_in_place(i32::MIN) {
            let Some(action) = choice.planned().filter(|planned| planned.hits.is_empty()) else { continue };
            let effects = || action.plan.effects().map(|(_, effect)| effect);
            if effects().any(|effect| matches!(effect, Effect::ApplyStatus { .. } | Effect::PlaceZone { .. })) {
                let comes_last = effects().any(|effect| lays_cloud(board.view, effect));
                let trial = Trial { choice: Proposal::new(&mind, &choice), comes_last };
                let is_new = planned.is_none_or(|planned| planned.commands != trial.choice.commands);
                let loss = planned.map_or(0.0, |planned| planned.score) - choice.score;
                found.extend(is_new.then_some((loss, action.action.id(), trial)));
            }
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut kinds = Vec::new();
    found.retain(|(_, action, _)| {
        let is_first = !kinds.contains(action);
        kinds.push(*action);
        is_first
    });
    found.into_iter().map(|(.., trial)| trial).collect()
}

fn lays_cloud(view: &View, effect: &Effect) -> bool {
    matches!(effect, Effect::PlaceZone { zone, .. } if view.rules().zone(zone).is_ok_and(|kind| kind.blocks_sight()))
}
