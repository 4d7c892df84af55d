//! The judging of the objectives and of the battle, after each command.

use super::{Event, Facts, ObjectiveState, Progress, UnitState, objective_kind, resolver::Resolver, world::World};
use crate::Side;

impl Resolver<'_> {
    pub(super) fn judge_objectives(&mut self, begun: Option<Side>) {
        let layout = self.battle.field().layout().clone();
        let only_walked = self.report.events().any(|event| matches!(event, Event::Stepped { .. }))
            && self.report.events().all(|event| matches!(event, Event::Acted { .. } | Event::Stepped { .. }));
        let mut listed: Vec<_> = (0..).zip(&layout.objectives).collect();
        listed.sort_by_cached_key(|(_, objective)| objective_kind(objective).is_ok_and(|kind| kind.is_judged_last()));
        for (index, objective) in listed {
            let Some(&so_far) = self.battle.progress().get(index as usize) else { continue };
            let kind = match so_far.standing() {
                ObjectiveState::Open => objective_kind(objective).ok(),
                ObjectiveState::Done => objective_kind(objective).ok().filter(|kind| kind.can_be_undone()),
                ObjectiveState::Impossible | ObjectiveState::Hidden => None,
            };
            let Some(kind) = kind else { continue };
            let reveals = |event: &Event| matches!(event, Event::ObjectiveRevealed { index: it, .. } if *it == index);
            let mut facts = Facts::new(&self.battle.truth);
            facts.begun = begun.filter(|_| !self.report.events().any(reveals));
            facts.is_imagined = self.battle.is_imagined;
            facts.whole = (!only_walked && !self.battle.is_imagined).then_some(self.battle);
            let progress = match kind.judge(objective, so_far, &facts) {
                open if open.standing() == ObjectiveState::Open && (1..facts.round()).contains(&objective.by_round) => {
                    Progress::IMPOSSIBLE
                }
                progress => progress,
            };
            if progress != so_far {
                self.emit(Event::ObjectiveChanged { index, progress });
            }
        }
    }

    pub(super) fn judge_battle(&mut self) {
        if let Some(winner) = winner(&self.battle.truth) {
            self.emit(Event::Ended { winner });
        } else if self.is_rout() {
            for (index, objective) in (0..).zip(&self.battle.field().layout().clone().objectives) {
                let is_open =
                    self.battle.progress().get(index as usize).is_some_and(|it| it.standing() == ObjectiveState::Open);
                if is_open && objective.side == Side::PLAYER && !objective.optional {
                    self.emit(Event::ObjectiveChanged { index, progress: Progress::DONE });
                }
            }
            self.emit(Event::Ended { winner: Side::PLAYER });
        }
    }

    /// Whether the rules end a battle that only walking is left in, and it is one.
    fn is_rout(&self) -> bool {
        let (truth, enemy) = (&self.battle.truth, Side::PLAYER.opponent());
        truth.rules.rout_wins()
            && !self.battle.is_imagined
            && is_wiped_out(truth, enemy)
            && truth.reserves_to_come(|_| true).all(|spawn| spawn.side != enemy)
    }
}

/// After a trigger's word, the player's loss is checked first.
fn winner(truth: &World) -> Option<Side> {
    let (player, enemy) = (Side::PLAYER, Side::PLAYER.opponent());
    let shown = |side| {
        let objectives = truth.field.layout().objectives.iter().zip(&truth.now.objectives);
        let own = objectives.filter(move |(objective, _)| objective.side == side && !objective.optional);
        own.map(|(_, progress)| progress.standing()).filter(|state| *state != ObjectiveState::Hidden)
    };
    let has_objectives = |side| shown(side).next().is_some();
    let achieved = |side| has_objectives(side) && shown(side).all(|state| state == ObjectiveState::Done);
    let wiped_out = |side| is_wiped_out(truth, side);
    // The last man may do the last objective by leaving.
    let has_left =
        || achieved(player) && truth.units().any(|it| it.side() == player && it.state() == UnitState::Withdrawn);

    if let Some((winner, _)) = truth.now.logic.verdict {
        Some(winner)
    } else if wiped_out(player) && !has_left()
        || achieved(enemy)
        || shown(player).any(|state| state == ObjectiveState::Impossible)
    {
        Some(enemy)
    } else {
        (achieved(player) || !has_objectives(player) && wiped_out(enemy)).then_some(player)
    }
}

fn is_wiped_out(truth: &World, side: Side) -> bool {
    truth.standing(side).next().is_none() && truth.units().any(|unit| unit.side() == side)
}
