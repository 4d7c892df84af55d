//! The combat log.

use bocage_content::words::percent;
use bocage_rules::{Event, Message, Objective, ObjectiveState, Role, Side, UnitId, UnitState, View};

pub struct LogEntry {
    pub message: Message,
    /// Whose deed or fate it tells of.
    pub side: Option<Side>,
    /// The objective that it tells of, whose text is the message's `$goal`.
    pub objective: Option<Objective>,
}

#[derive(Default)]
pub struct Log {
    entries: Vec<LogEntry>,
    actor: Option<UnitId>,
}

impl Log {
    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    /// Whether it is a status that a unit took on by its own action, which has been named already.
    pub fn is_implied(&self, event: &Event) -> bool {
        matches!(event, Event::StatusApplied { unit, .. } if Some(*unit) == self.actor)
    }

    pub fn remark(&mut self, message: Message) {
        self.entries.push(LogEntry { message, side: None, objective: None });
    }

    /// `view` has just taken the event in.
    pub fn note(&mut self, view: &View, event: &Event) {
        if let Event::Acted { unit, .. } = event {
            self.actor = Some(*unit);
        }
        if let Some(mut message) = sentence(view, event).filter(|_| !self.is_implied(event)) {
            if let Some(unit) = event.unit() {
                message = message.message("who", name(view, unit));
            }
            let side = event.unit().and_then(|unit| Some(view.unit(unit)?.side()));
            self.entries.push(LogEntry { message, side, objective: achieved(view, event).cloned() });
        }
    }
}

/// The side's own objective that an event says is done.
pub fn achieved<'a>(view: &'a View, event: &Event) -> Option<&'a Objective> {
    match event {
        Event::ObjectiveChanged { index, progress, .. } if progress.standing() == ObjectiveState::Done => {
            own(view, *index)
        }
        _ => None,
    }
}

/// The side's own objective that an event brings to light.
pub fn revealed<'a>(view: &'a View, event: &Event) -> Option<&'a Objective> {
    let Event::ObjectiveRevealed { index, .. } = event else { return None };
    own(view, *index)
}

fn own(view: &View, index: u32) -> Option<&Objective> {
    view.objective(index).map(|(objective, _)| objective).filter(|objective| objective.side == view.side())
}

fn sentence(view: &View, event: &Event) -> Option<Message> {
    let (rules, message) = (view.rules(), Message::new);
    Some(match event {
        Event::TurnBegan { side, round, .. } if *side == view.side() => message("hud-round").number("round", *round),
        Event::Acted { action, .. } => {
            let action =
                rules.action(action).ok().filter(|action| !matches!(action.role(), Some(Role::Walk | Role::Attack)))?;
            message("log-deed").message("what", action.label())
        }
        Event::Reacted { condition: status, .. } | Event::StatusApplied { status, .. } => {
            let id = if matches!(event, Event::Reacted { .. }) { "log-reaction" } else { "log-status" };
            message(id).message("what", rules.status(status).ok()?.label())
        }
        Event::Shot { target, chance, hit, .. } => {
            let shot = message(if *hit { "log-hit" } else { "log-miss" });
            shot.message("target", name(view, *target)).words("chance", percent(*chance))
        }
        Event::Damaged { amount, .. } => message("log-damage").number("amount", *amount),
        Event::Healed { amount, .. } => message("log-healing").number("amount", *amount),
        Event::Revived { .. } => message("log-revived"),
        Event::Fell { state, .. } => message(if *state == UnitState::Downed { "log-downed" } else { "log-killed" }),
        _ if achieved(view, event).is_some() => message("log-objective"),
        _ => return None,
    })
}

fn name(view: &View, unit: UnitId) -> Message {
    match view.unit(unit) {
        Some(unit) if !unit.name().is_empty() => Message::new("log-name").words("name", unit.name()),
        Some(unit) => {
            let id = if unit.side() == view.side() { "log-name" } else { "log-enemy" };
            Message::new(id).message("name", Message::new(&format!("class-{}", unit.class())))
        }
        None => Message::new("log-unseen"),
    }
}
