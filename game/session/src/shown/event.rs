//! An event as it is shown, with what the event itself does not say.

use bocage_rules::{
    Arrival, ConditionInfo, Direction, Event, Message, Objective, ObjectiveState, Tile, Unit, UnitId, View,
};

/// An event at the moment that it is shown.
pub struct ShownEvent<'a> {
    pub event: &'a Event,
    /// The side's knowledge, with the event taken in.
    pub view: &'a View,
    /// The event's unit as it was before it.
    pub before: Option<&'a Unit>,
    /// What the side is told next of the same command.
    pub next: Option<&'a Event>,
    /// Whether it is a status that a unit took on by its own action, which has been named already.
    pub is_implied: bool,
    /// Whether it is an enemy who comes into sight, and has not been seen this round or the last.
    pub is_sighting: bool,
    /// Who last acted or fired in this turn.
    pub actor: Option<UnitId>,
}

impl<'a> ShownEvent<'a> {
    /// Where the event's unit was before it.
    pub fn from(&self) -> Option<Tile> {
        self.before.map(Unit::at)
    }

    /// The side's own objective that the event says is done.
    pub fn objective_done(&self) -> Option<&'a Objective> {
        self.objective_now(ObjectiveState::Done)
    }

    /// The side's own objective that the event says can no longer be done.
    pub fn objective_failed(&self) -> Option<&'a Objective> {
        self.objective_now(ObjectiveState::Impossible)
    }

    /// The side's own objective that the event brings to light.
    pub fn objective_revealed(&self) -> Option<&'a Objective> {
        let Event::ObjectiveRevealed { index, .. } = self.event else { return None };
        self.own_objective(*index)
    }

    /// The status, perk or zone that the event tells of, unless it is only bookkeeping.
    pub fn condition(&self) -> Option<&'a ConditionInfo> {
        let rules = self.view.rules();
        let found = match self.event {
            Event::Reacted { condition, .. } if is_deed(self.next) => {
                rules.status(condition).or_else(|_| rules.perk(condition)).or_else(|_| rules.zone(condition))
            }
            Event::StatusApplied { status, .. } => rules.status(status),
            Event::Counted { condition, .. } if self.count_change() != 0 => rules.counter(condition),
            // A fire that burns out with nobody in it has done nothing.
            Event::ZoneActed { .. } if matches!(self.next, Some(Event::TurnBegan { .. } | Event::ZoneActed { .. })) => {
                return None;
            }
            Event::ZonePlaced { zone, .. } | Event::ZoneRemoved { zone, .. } | Event::ZoneActed { zone, .. } => {
                rules.zone(zone.kind())
            }
            _ => return None,
        };
        found.ok().filter(|condition| !condition.is_helper())
    }

    /// How far a count has really moved, which may be less than was asked.
    pub fn count_change(&self) -> i32 {
        let (Event::Counted { condition, amount, .. }, Some(before)) = (self.event, self.before) else { return 0 };
        amount.checked_signed_diff(before.count(condition)).unwrap_or(0)
    }

    /// What it says of the battle as a whole: that the alarm is raised, that reserves are coming, or that a hold is broken.
    pub fn news(&self) -> Option<Message> {
        match self.event {
            Event::Quiet { side, quiet, .. } if *side != self.view.side() => {
                Some(Message::new(if *quiet { "news-quiet" } else { "news-alarm" }))
            }
            Event::Reserves { arrival, .. } => Some(arrival_news(self.view, arrival)),
            Event::ObjectiveChanged { progress, .. } if progress.count() == 0 => {
                self.objective_now(ObjectiveState::Open).filter(|it| it.rounds > 0).map(|_| "news-hold-broken".into())
            }
            _ => None,
        }
    }

    fn objective_now(&self, state: ObjectiveState) -> Option<&'a Objective> {
        let Event::ObjectiveChanged { index, progress, .. } = self.event else { return None };
        self.own_objective(*index).filter(|_| progress.standing() == state)
    }

    fn own_objective(&self, index: u32) -> Option<&'a Objective> {
        self.view.objective(index).map(|(objective, _)| objective).filter(|it| it.side == self.view.side())
    }
}

/// Whose reserves come from where, and when.
pub fn arrival_news(view: &View, arrival: &Arrival) -> Message {
    let whose = if arrival.side() == view.side() { "own" } else { "enemy" };
    let edge = Message::new(match arrival.edge() {
        Direction::North => "edge-north",
        Direction::East => "edge-east",
        Direction::South => "edge-south",
        Direction::West => "edge-west",
    });
    let news = Message::new(if arrival.has_come() { "news-reserves-here" } else { "news-reserves" });
    news.words("whose", whose).message("edge", edge).number("round", arrival.round())
}

/// Whether a reaction that starts with this event does something to be seen, and does not only keep its books.
pub(super) fn is_deed(first: Option<&Event>) -> bool {
    use Event::{Cued, Damaged, Displaced, Healed, Revived, Shot, Stepped};
    matches!(
        first,
        Some(
            Cued { .. }
                | Shot { .. }
                | Damaged { .. }
                | Healed { .. }
                | Revived { .. }
                | Stepped { .. }
                | Displaced { .. }
        )
    )
}
