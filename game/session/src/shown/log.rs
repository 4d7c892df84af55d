//! The combat log.

use super::event::ShownEvent;
use bocage_content::words::{name_of, percent, signed};
use bocage_rules::{Event, Message, Objective, Role, Side, Unit, UnitId, UnitState, View};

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
    /// Who has reacted last, since the actor began.
    reactor: Option<UnitId>,
    /// Whether the zone last heard of was acting, so that its end is no news.
    zone_acted: bool,
}

impl Log {
    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    /// Whether it is a status that a unit took on by its own action, which has been named already.
    pub fn is_implied(&self, event: &Event) -> bool {
        matches!(event, Event::StatusApplied { unit, .. } if Some(*unit) == self.actor && self.reactor != self.actor)
    }

    pub fn remark(&mut self, message: Message) {
        self.entries.push(LogEntry { message, side: None, objective: None });
    }

    pub fn note(&mut self, shown: &ShownEvent) {
        let (view, event) = (shown.view, shown.event);
        if let Some(mut message) = sentence(shown).filter(|_| !self.is_routine(shown)) {
            if let Some(unit) = event.unit() {
                message = message.message("who", name(view, unit));
            }
            let side = match event {
                Event::ZonePlaced { zone, .. } | Event::ZoneRemoved { zone, .. } | Event::ZoneActed { zone, .. } => {
                    zone.owner()
                }
                _ => event.unit().and_then(|unit| Some(view.unit(unit)?.side())),
            };
            self.entries.push(LogEntry {
                message,
                side,
                objective: shown.objective_done().or(shown.objective_failed()).cloned(),
            });
        }
        match event {
            Event::Acted { unit, .. } => (self.actor, self.reactor, self.zone_acted) = (Some(*unit), None, false),
            Event::Reacted { unit, .. } => self.reactor = Some(*unit),
            Event::ZoneActed { .. } => (self.actor, self.zone_acted) = (None, true),
            Event::TurnBegan { .. } => (self.actor, self.reactor, self.zone_acted) = (None, None, false),
            _ => {}
        }
    }

    /// A whole squad's meters filling by themselves would push all else off the log.
    fn is_routine(&self, shown: &ShownEvent) -> bool {
        match shown.event {
            Event::Counted { unit, .. } => {
                self.actor.is_none() && self.reactor == Some(*unit) && shown.count_change() > 0
            }
            Event::ZoneRemoved { .. } => self.zone_acted,
            _ => shown.is_implied,
        }
    }
}

fn sentence(shown: &ShownEvent) -> Option<Message> {
    let (view, message) = (shown.view, Message::new);
    let of_condition = |id| Some(message(id).message("what", shown.condition()?.label()));
    Some(match shown.event {
        Event::TurnBegan { side, round, .. } if *side == view.side() => message("hud-round").number("round", *round),
        Event::Acted { action, .. } => {
            let action = view.rules().action(action).ok();
            let action = action.filter(|action| !matches!(action.role(), Some(Role::Walk | Role::Attack)))?;
            message("log-deed").message("what", action.label())
        }
        // What follows from a fall, such as a wreck, is not the doing of the fallen.
        Event::Reacted { unit, .. } if view.unit(*unit).is_some_and(|unit| !unit.is_standing()) => return None,
        Event::Reacted { .. } => of_condition("log-reaction")?,
        Event::StatusApplied { .. } => of_condition("log-status")?,
        Event::Counted { amount, .. } => {
            of_condition("log-count")?.words("change", signed(shown.count_change())).number("amount", *amount)
        }
        // A cloud speaks for itself.
        Event::ZonePlaced { .. } if shown.condition()?.blocks_sight() => return None,
        Event::ZonePlaced { zone, .. } => {
            let is_found = zone.owner() != Some(view.side()) && shown.condition()?.is_hidden();
            of_condition(if is_found { "log-zone-found" } else { "log-zone" })?
        }
        Event::ZoneActed { .. } => of_condition("log-zone-acts")?,
        Event::ZoneRemoved { .. } => of_condition("log-zone-gone")?,
        Event::Shot { target, chance, hit, .. } => {
            let shot = message(if *hit { "log-hit" } else { "log-miss" });
            shot.message("target", name(view, *target)).words("chance", percent(*chance))
        }
        Event::Damaged { amount: 0, .. } if shown.before.is_some_and(Unit::is_vehicle) => {
            message("log-deed").message("what", message("hud-no-harm"))
        }
        Event::Damaged { amount, .. } => message("log-damage").number("amount", *amount),
        Event::Healed { amount, .. } => message("log-healing").number("amount", *amount),
        Event::Revived { .. } => message("log-revived"),
        Event::Fell { state, .. } => message(match state {
            UnitState::Downed => "log-downed",
            UnitState::Captured => "log-captured",
            UnitState::Withdrawn => "log-withdrawn",
            _ if shown.before.is_some_and(Unit::is_vehicle) => "log-wrecked",
            _ if shown.before.is_none_or(Unit::is_standing) => "log-killed",
            _ => "log-died",
        }),
        // The action has said so, or the wreck.
        Event::Carried { .. } if shown.before.is_some_and(Unit::is_standing) => return None,
        Event::Carried { by: Some(by), .. } => message("log-carried").message("carrier", name(view, *by)),
        Event::Carried { .. } => message("log-put-down"),
        Event::NoEffect { reason, .. } => message("log-deed").message("what", message(reason)),
        Event::Heard { .. } => message("log-heard"),
        Event::LampOut { .. } => message("log-lamp-out"),
        _ if shown.objective_done().is_some() => message("log-objective"),
        _ if shown.objective_failed().is_some() => message("hud-objective-failed"),
        _ => shown.news()?,
    })
}

fn name(view: &View, unit: UnitId) -> Message {
    match view.unit(unit) {
        Some(unit) if !unit.name().is_empty() || unit.side() == view.side() => name_of(unit),
        Some(unit) => Message::new("log-enemy").message("name", name_of(unit)),
        None => Message::new("log-unseen"),
    }
}
