//! A person's order, which may be several commands, and what cuts it short.

use super::{state::Session, surprise::is_surprising};
use crate::selection::{Preview, close_up, is_fighting};
use bocage_rules::{Command, Event, Message, Plan, Refusal, Target, UnitId, View};
use std::collections::VecDeque;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Halts {
    /// When anything new turns up.
    #[default]
    OnSurprise,
    /// When the squad that follows this leader is noticed, or is hurt. If one of it halts on a sighting, the rest
    /// close up on the leader.
    OnAlarm(UnitId),
    Never,
}

#[derive(Default)]
pub(super) struct Order {
    /// Each with the odds that were shown for it, if it has any.
    pub commands: VecDeque<(Command, Option<f64>)>,
    pub halts: Halts,
}

impl Order {
    pub fn of(commands: Vec<Command>, halts: Halts) -> Self {
        Self { commands: commands.into_iter().map(|command| (command, None)).collect(), halts }
    }
}

impl From<&Preview> for Order {
    fn from(preview: &Preview) -> Self {
        let parts = preview.approach.as_deref().into_iter().chain([preview]).chain(&preview.followers);
        let halts = if preview.followers.is_empty() { Halts::OnSurprise } else { Halts::OnAlarm(preview.unit) };
        Self { commands: commands_of(parts), halts }
    }
}

fn commands_of<'a>(parts: impl IntoIterator<Item = &'a Preview>) -> VecDeque<(Command, Option<f64>)> {
    parts.into_iter().flat_map(|part| &part.legs).map(|(command, plan)| (command.clone(), odds(plan))).collect()
}

fn actor(command: &Command) -> Option<UnitId> {
    if let Command::Act { unit, .. } = command { Some(*unit) } else { None }
}

fn is_at_enemy(view: &View, command: &Command) -> bool {
    let Command::Act { target: Target::Unit(id), .. } = command else { return false };
    view.unit(*id).is_some_and(|unit| unit.side() != view.side())
}

fn odds(plan: &Plan) -> Option<f64> {
    plan.chance().map(|chance| chance.value())
}

fn odds_now(view: &View, command: &Command) -> Option<f64> {
    let Command::Act { unit, action, target, .. } = command else { return None };
    odds(&view.plan(view.unit(*unit)?, view.rules().action(action).ok()?, *target).ok()?)
}

impl Session {
    /// Carries out the next command of the order in hand. The rest wait until it has been shown.
    pub(super) fn carry_on(&mut self) -> Result<(), Refusal> {
        let Some((command, shown)) = self.order.commands.pop_front() else { return Ok(()) };
        let (before, halts) = (self.view().clone(), self.order.halts);
        // The number shown is the number rolled, so a shot whose odds the walk has changed is not fired.
        if shown.is_some() && shown != odds_now(&before, &command) {
            self.halt();
            return Ok(());
        }
        let attacks_next = self.order.commands.front().is_some_and(|(next, _)| is_at_enemy(&before, next));
        let (is_surprise, is_hurt) = match self.execute(command.clone()) {
            Ok(report) => (
                is_surprising(&before, &command, report, attacks_next),
                report.told(before.side()).any(|event| matches!(event, Event::Damaged { .. })),
            ),
            // One man's refusal does not hold up the squad.
            Err(_) if halts != Halts::OnSurprise => return Ok(()),
            Err(refusal) => {
                self.order.commands.clear();
                return Err(refusal);
            }
        };
        self.unsaved = true;
        let is_halted = match halts {
            Halts::OnSurprise => is_surprise,
            Halts::OnAlarm(_) => is_hurt || is_fighting(self.game.battle().view(before.side())),
            Halts::Never => false,
        };
        if self.game.battle().winner().is_some() {
            self.order.commands.clear();
        } else if is_halted && !self.order.commands.is_empty() {
            self.halt();
        } else if let Halts::OnAlarm(leader) = halts
            && is_surprise
        {
            self.close_up(leader, actor(&command));
        }
        Ok(())
    }

    fn close_up(&mut self, leader: UnitId, halted: Option<UnitId>) {
        let (view, rest) = (self.game.battle().view(self.view().side()), std::mem::take(&mut self.order.commands));
        let is_waiting = |id| Some(id) != halted && rest.iter().any(|(command, _)| actor(command) == Some(id));
        self.order.commands =
            commands_of(&view.unit(leader).map(|it| close_up(view, it, is_waiting)).unwrap_or_default());
        self.news = Some(Message::new("news-sighted"));
    }

    fn halt(&mut self) {
        self.order.commands.clear();
        self.news = Some(Message::new("news-halted"));
        self.timeline.remark(Message::new("log-halted"));
    }
}
