//! Moving about in a replay.

use super::state::{Mode, Session};
use crate::shown::Timeline;
use bocage_rules::{Event, Side, UnitState};

/// Something of note on a replay's time line, after so many commands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    Turn {
        side: Side,
        round: u32,
    },
    /// One of a side fell.
    Fall(Side),
}

impl Session {
    /// The turns and the falls that the side on the screen was told of, each with how many commands lead to it.
    pub fn landmarks(&self) -> Vec<(usize, Landmark)> {
        let (start, side) = (self.game.start(), self.view().side());
        let told = (1..).zip(self.game.history()).flat_map(|(at, (_, it))| it.told(side).map(move |event| (at, event)));
        let marks = told.filter_map(|(at, event)| match event {
            Event::TurnBegan { side, round, .. } => Some((at, Landmark::Turn { side: *side, round: *round })),
            Event::Fell { unit, state: UnitState::Downed | UnitState::Dead, .. } => {
                Some((at, Landmark::Fall(self.game.battle().unit(*unit)?.side())))
            }
            _ => None,
        });
        [(0, Landmark::Turn { side: start.turn(), round: start.round() })].into_iter().chain(marks).collect()
    }

    /// What the other side knew is a secret until the battle is over.
    pub fn can_switch_side(&self) -> bool {
        self.mode == Mode::Replay && self.game.battle().winner().is_some()
    }

    pub(super) fn seek(&mut self, side: Side, commands: usize) {
        self.timeline = Timeline::at(&self.game, side, commands);
    }

    /// The place before the last command that the side saw anything of.
    pub(super) fn previous_step(&self) -> usize {
        let shown = self.game.history().take(self.timeline.commands()).enumerate();
        shown.filter(|(_, (_, it))| it.told(self.view().side()).next().is_some()).map(|(at, _)| at).last().unwrap_or(0)
    }

    /// The start of the next turn, or of this or the last one.
    pub(super) fn turn_from_here(&self, is_forward: bool) -> usize {
        let (here, end) = self.progress();
        let starts =
            self.landmarks().into_iter().filter(|(_, it)| matches!(it, Landmark::Turn { .. })).map(|(at, _)| at);
        match is_forward {
            true => starts.filter(|at| *at > here).min().unwrap_or(end),
            false => starts.filter(|at| *at < here).max().unwrap_or(0),
        }
    }
}
