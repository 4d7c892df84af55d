//! What a side recalls of its latest turns. A save does not store it, since its history gives it again.

use super::{Battle, Command, Event, Report, View};
use crate::Side;
use std::sync::Arc;

/// The present turn, and the four before it.
const TURNS_RECALLED: usize = 5;

/// One of a side's turns, with the enemy's turn that followed it.
#[derive(Clone, Debug, Default)]
pub struct RecentTurn {
    commands: Vec<(Command, CommandResult)>,
    events: Vec<Event>,
}

/// What came of a command, as far as its side could tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CommandResult {
    /// It spent action points, and that was all.
    Nothing,
    /// It took a shot, which may go otherwise another time.
    Shot,
    /// It did something else.
    Something,
}

impl RecentTurn {
    /// The side's actions, in order.
    pub fn commands(&self) -> impl Iterator<Item = (&Command, CommandResult)> {
        self.commands.iter().map(|(command, result)| (command, *result))
    }

    /// What the side was told of health, alerts, sightings and props, in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter()
    }
}

/// The latest turn comes first.
#[derive(Clone)]
pub(crate) struct Recent {
    turns: Vec<Arc<RecentTurn>>,
    /// Whether the side is the one giving commands.
    is_playing: bool,
}

impl Recent {
    pub fn new(side: Side, turn: Side) -> Self {
        Self { turns: vec![Arc::default()], is_playing: side == turn }
    }

    fn note(&mut self, side: Side, command: &Command, report: &Report) {
        let told = || report.told(side);
        if *command == Command::EndTurn {
            self.is_playing = !self.is_playing;
            if self.is_playing {
                self.turns.truncate(TURNS_RECALLED - 1);
                self.turns.insert(0, Arc::default());
            }
        } else if self.is_playing {
            let result = if told().any(|event| matches!(event, Event::Shot { .. })) {
                CommandResult::Shot
            } else if told()
                .all(|event| matches!(event, Event::Acted { .. } | Event::Cued { .. } | Event::NoEffect { .. }))
            {
                CommandResult::Nothing
            } else {
                CommandResult::Something
            };
            Arc::make_mut(&mut self.turns[0]).commands.push((command.clone(), result));
        }
        for event in told().filter(|event| is_recalled(event)) {
            Arc::make_mut(&mut self.turns[0]).events.push(event.clone());
        }
    }
}

fn is_recalled(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Damaged { .. }
            | Healed { .. }
            | Revived { .. }
            | Alerted { .. }
            | Appeared { .. }
            | Vanished { .. }
            | PropChanged { .. }
    )
}

impl View {
    /// The side's present or last turn, and then up to four before it. [`Self::apply`] adds nothing to them.
    pub fn recent_turns(&self) -> impl ExactSizeIterator<Item = &RecentTurn> {
        self.recent.turns.iter().map(|turn| &**turn)
    }
}

impl Battle {
    /// Has each side recall what it knows of a command that was carried out.
    pub(super) fn recall(&mut self, command: &Command, report: &Report) {
        self.views.iter_mut().for_each(|view| view.recent.note(view.memory.side, command, report));
    }

    /// Has each side recall the commands that led here from a start.
    pub(super) fn recall_all(&mut self, start: &Battle, history: &[(Command, Report)]) {
        self.views.iter_mut().for_each(|view| view.recent = Recent::new(view.memory.side, start.turn()));
        history.iter().for_each(|(command, report)| self.recall(command, report));
    }
}
