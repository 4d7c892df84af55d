use super::{Battle, Command, Event, Report};
use crate::{Refusal, Role};

/// A battle with its history, from which moves can be taken back.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Battle,
    battle: Battle,
    history: Vec<(Command, Report)>,
    /// The battle before each of the latest commands that can still be undone.
    undoable: Vec<Battle>,
}

impl Game {
    /// A game with no history yet.
    pub fn new(battle: Battle) -> Self {
        Self { start: battle.clone(), battle, history: Vec::new(), undoable: Vec::new() }
    }

    /// The battle as it stands.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The battle before the first command.
    pub fn start(&self) -> &Battle {
        &self.start
    }

    /// Every command so far, with what came of it.
    pub fn history(&self) -> impl ExactSizeIterator<Item = (&Command, &Report)> {
        self.history.iter().map(|(command, report)| (command, report))
    }

    /// As [`Battle::execute`], keeping the history.
    pub fn execute(&mut self, command: Command) -> Result<&Report, Refusal> {
        let before = self.battle.clone();
        let report = self.battle.execute(&command)?;
        if is_harmless(&before, &command, &report) {
            self.undoable.push(before);
        } else {
            self.undoable.clear();
        }
        Ok(&self.history.push_mut((command, report)).1)
    }

    /// Whether the last command can be taken back.
    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    /// Takes back the last command, if it was a move that rolled no dice and found no new enemy.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.battle = self.undoable.pop().ok_or_else(|| Refusal::new("refusal-no-undo"))?;
        self.history.pop();
        Ok(())
    }
}

/// Whether a command taught its side nothing that it could use after taking it back.
fn is_harmless(before: &Battle, command: &Command, report: &Report) -> bool {
    let Command::Act { action, .. } = command else { return false };
    let view = before.view(before.turn());
    let tells = |event: &Event| match event {
        Event::Appeared { unit } => unit.is_standing() && view.unit(unit.id()).is_none(),
        Event::Reacted { .. } | Event::Damaged { .. } | Event::Ended { .. } => true,
        _ => false,
    };
    before.rules().action(action).is_ok_and(|action| action.role() == Some(Role::Walk))
        && !report.rolled_dice()
        && !report.told(view.side()).any(tells)
}
