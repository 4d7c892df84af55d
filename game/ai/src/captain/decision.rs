//! A decision, with how it was come to.

use crate::{
    choice::{Choice, Mind},
    plan::Plan,
    search::Turn,
};
use bocage_rules::Command;

pub(super) enum Decision<'d, 'a> {
    /// The index of the choice that a unit's selector picked.
    Picked(&'d Mind<'a>, &'d [Choice<'a>], usize),
    /// A search's best turn, the mind of the unit that goes first in it, and perhaps the plan that it is part of,
    /// with the name of the brain that made that.
    Searched(&'d Mind<'a>, &'d Turn, Option<(&'d str, &'d Plan)>),
    /// What a unit tries because the battle has stalled.
    Stalled(&'d Mind<'a>, &'d Choice<'a>),
    NothingToDo,
}

impl Decision<'_, '_> {
    pub fn command(&self) -> Command {
        let command = match self {
            Self::Picked(mind, choices, index) => choices[*index].commands(mind).next(),
            Self::Searched(_, turn, _) => turn.choices.iter().flat_map(|choice| &choice.commands).next().cloned(),
            Self::Stalled(mind, choice) => choice.commands(mind).next(),
            Self::NothingToDo => None,
        };
        command.unwrap_or(Command::EndTurn)
    }
}
