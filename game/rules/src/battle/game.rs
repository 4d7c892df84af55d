use super::{Battle, Command, Event, ObjectiveState, Report, Unit, View};
use crate::{Layout, Name, Refusal, Role, Side, format::VERSION};
use std::collections::VecDeque;

/// Enough to take back two moves of every unit.
pub(crate) const MAX_UNDO: usize = 2 * Layout::MAX_UNITS;

/// A battle with its history, from which moves can be taken back.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Battle,
    battle: Battle,
    pub(crate) history: Vec<(Command, Report)>,
    /// The battle before each of the latest commands that can still be undone.
    pub(crate) undoable: VecDeque<Battle>,
    /// The oldest format in which it has been saved, or else the present one.
    pub(crate) first_format: u32,
    pub(crate) seats: [Option<Name>; 2],
}

impl Game {
    /// A game with no history yet.
    pub fn new(battle: Battle) -> Self {
        Self::resumed(battle.clone(), battle, Vec::new(), VERSION)
    }

    pub(crate) fn resumed(
        start: Battle,
        mut battle: Battle,
        history: Vec<(Command, Report)>,
        first_format: u32,
    ) -> Self {
        battle.recall_all(&start, &history);
        Self { start, battle, history, undoable: VecDeque::new(), first_format, seats: Default::default() }
    }

    /// The battle as it stands.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The battle before the first command.
    pub fn start(&self) -> &Battle {
        &self.start
    }

    /// Who leads a side, if not as usual. The rules only keep the word, for whoever goes on from a save.
    pub fn seat(&self, side: Side) -> Option<&str> {
        self.seats[side as usize].as_deref()
    }

    /// Sets what [`Self::seat`] gives.
    pub fn set_seat(&mut self, side: Side, player: Option<&str>) {
        self.seats[side as usize] = player.map(Name::from);
    }

    /// Every command so far, with what came of it.
    pub fn history(&self) -> impl ExactSizeIterator<Item = (&Command, &Report)> {
        self.history.iter().map(|(command, report)| (command, report))
    }

    /// As [`Battle::execute`], keeping the history.
    pub fn execute(&mut self, command: Command) -> Result<&Report, Refusal> {
        let before = self.battle.clone();
        let report = self.battle.execute(&command)?;
        Ok(self.note(before, command, report))
    }

    /// Repeats a stored command by its events, with no plugin asked and no dice rolled.
    pub(crate) fn repeat(&mut self, command: Command, report: Report) {
        let before = self.battle.clone();
        report.events.iter().for_each(|(audience, event)| self.battle.apply(*audience, event));
        self.battle.recall(&command, &report);
        self.note(before, command, report);
    }

    fn note(&mut self, before: Battle, command: Command, report: Report) -> &Report {
        if self.taught_nothing(&before, &command, &report) {
            self.undoable.truncate(MAX_UNDO - 1);
            self.undoable.push_front(before);
        } else {
            self.undoable.clear();
        }
        &self.history.push_mut((command, report)).1
    }

    /// Whether the side whose turn it is can take back its last command.
    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    /// Takes back the last command, if it was a move that rolled no dice and found nothing new.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.battle = self.undoable.pop_front().ok_or_else(|| Refusal::new("refusal-no-undo"))?;
        self.history.pop();
        Ok(())
    }

    /// Whether the last command taught its side nothing that it could use after taking it back.
    fn taught_nothing(&self, before: &Battle, command: &Command, report: &Report) -> bool {
        let Command::Act { unit, action, target, .. } = command else { return false };
        let view = before.view(before.turn());
        // A walk that is cut short gives away whatever stopped it.
        let arrived = self.battle.unit(*unit).is_some_and(|walker| target.tile() == Some(walker.at()));
        let own_cues = |event: &&Event| matches!(event, Event::Acted { .. } | Event::Cued { .. });
        // A step of undo shares the maps of the one before, which keeps it small.
        let changes_maps = |(_, event): &(_, Event)| {
            matches!(event, Event::PropChanged { .. } | Event::PropPlaced { .. } | Event::TurnBegan { .. })
        };
        before.rules().action(action).is_ok_and(|action| action.role() == Some(Role::Walk))
            && arrived
            && !report.rolled_dice()
            && !report.events.iter().any(changes_maps)
            && report.told(view.side()).skip_while(own_cues).all(|event| was_foreseeable(view, event))
    }
}

/// The kinds are listed that are safe, so that a new kind of event ends undo until it is judged here.
fn was_foreseeable(view: &View, event: &Event) -> bool {
    match event {
        Event::Appeared { unit } => {
            let same_body = |known: &Unit| known.id() == unit.id() && known.state() == unit.state();
            view.unit(unit.id()).is_some() || !unit.is_standing() && view.last_seen().any(|(mark, _)| same_body(mark))
        }
        // One that opens again, or becomes impossible, tells of something unseen.
        Event::ObjectiveChanged { index, progress } => {
            progress.standing() != ObjectiveState::Impossible
                && view.objective(*index).is_some_and(|(_, before)| before.standing() == ObjectiveState::Open)
        }
        Event::Displaced { unit, .. } => view.unit(*unit).is_some_and(|unit| unit.carrier().is_some()),
        Event::Stepped { .. }
        | Event::Turned { .. }
        | Event::Vanished { .. }
        | Event::Forgotten { .. }
        | Event::Alerted { .. } => true,
        _ => false,
    }
}
