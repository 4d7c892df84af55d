//! Two people at one screen. Each has a timeline of his own, which stands still while the other plays, and so
//! shows him what his side saw when he sits down again.

use super::state::{Mode, Session};
use crate::{
    selection::Selection,
    shown::{Messages, Timeline},
};
use bocage_rules::{Command, Game, Side};
use std::mem::swap;

/// What is kept for the person who is away from the screen.
pub(super) struct Away {
    timeline: Timeline,
    selection: Selection,
    messages: Messages,
}

impl Away {
    pub fn of(game: &Game, side: Side, mode: Mode, selection: Selection) -> Self {
        let timeline = Timeline::at(game, side, if mode == Mode::Play { last_seen(game, side) } else { 0 });
        Self {
            messages: Messages::unread_from(&timeline, game.is_practice() && mode == Mode::Play),
            timeline,
            selection,
        }
    }
}

/// How many commands had been given when a side was last at the screen.
pub(super) fn last_seen(game: &Game, side: Side) -> usize {
    let (mut turn, mut seen) = (game.start().turn(), 0);
    for (given, (command, _)) in (1..).zip(game.history()) {
        seen = if turn == side { given } else { seen };
        turn = if *command == Command::EndTurn { turn.opponent() } else { turn };
    }
    seen
}

impl Session {
    /// The side whose player must now take the screen. Until he has, none of the battle may be seen or heard.
    pub fn awaits_player(&self) -> Option<Side> {
        let battle = self.game.battle();
        let is_due = !self.is_seated || self.is_caught_up() && battle.turn() != self.view().side();
        (self.away.is_some() && battle.winner().is_none() && is_due).then(|| battle.turn())
    }

    pub(super) fn take_seat(&mut self, side: Side) {
        if let Some(away) = self.away.as_mut().filter(|away| away.timeline.view().side() == side) {
            swap(&mut self.timeline, &mut away.timeline);
            swap(&mut self.selection, &mut away.selection);
            swap(&mut self.messages, &mut away.messages);
        }
        self.hints.dismiss();
        (self.is_seated, self.selection_is_fresh, self.reading_log) = (true, false, false);
    }
}
