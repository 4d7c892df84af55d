//! What the player has been shown so far: the combat log, and where blasts have scorched the ground.

use crate::{hud::percent, scene::SCORCHING_BURST};
use bocage_rules::{Cue, Event, Game, Message, Role, Side, Standing, Tile, UnitId, UnitState, View};

pub struct Entry {
    pub message: Message,
    /// Whose deed or fate it tells of.
    pub side: Option<Side>,
    /// The objective that it tells of, whose text is the message's `$goal`.
    pub objective: Option<usize>,
}

#[derive(Default)]
pub struct Chronicle {
    pub log: Vec<Entry>,
    pub scars: Vec<Tile>,
    actor: Option<UnitId>,
}

impl Chronicle {
    pub fn of(game: &Game) -> Self {
        let (mut chronicle, mut view) = (Self::default(), game.start().view(Side::PLAYER).clone());
        for event in game.history().flat_map(|(_, report)| report.told(Side::PLAYER)) {
            view.apply(event);
            chronicle.note(&view, event);
        }
        chronicle
    }

    /// Whether it is a status that a unit took on by its own action, which has been named already.
    pub fn is_implied(&self, event: &Event) -> bool {
        matches!(event, Event::StatusApplied { unit, .. } if Some(*unit) == self.actor)
    }

    /// `view` has just taken the event in.
    pub fn note(&mut self, view: &View, event: &Event) {
        if let Event::Cued { cue: Cue::Particles { name, at, .. }, .. } = event
            && **name == *SCORCHING_BURST
            && !self.scars.contains(at)
        {
            self.scars.push(*at);
        }
        if let Event::Acted { unit, .. } = event {
            self.actor = Some(*unit);
        }
        if let Some(mut message) = sentence(view, event).filter(|_| !self.is_implied(event)) {
            if let Some(unit) = event.unit() {
                message = message.message("who", name(view, unit));
            }
            let objective = match event {
                Event::ObjectiveChanged { index, .. } => Some(*index as usize),
                _ => None,
            };
            let side = event.unit().and_then(|unit| Some(view.unit(unit)?.side()));
            self.log.push(Entry { message, side, objective });
        }
    }
}

fn sentence(view: &View, event: &Event) -> Option<Message> {
    let (rules, message) = (view.rules(), Message::new);
    Some(match event {
        Event::TurnBegan { side: Side::PLAYER, round, .. } => message("hud-round").number("round", *round),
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
        Event::ObjectiveChanged { index, progress, .. } if progress.standing() == Standing::Done => {
            view.field().layout().objectives.get(*index as usize).filter(|goal| goal.side == Side::PLAYER)?;
            message("log-objective")
        }
        _ => return None,
    })
}

fn name(view: &View, unit: UnitId) -> Message {
    match view.unit(unit) {
        Some(unit) if !unit.name().is_empty() => Message::new("log-name").words("name", unit.name()),
        Some(unit) => {
            let id = if unit.side() == Side::PLAYER { "log-name" } else { "log-enemy" };
            Message::new(id).message("name", Message::new(&format!("class-{}", unit.class())))
        }
        None => Message::new("log-unseen"),
    }
}
