//! What a unit could do next, which another mind is asked.

use super::Mind;
use crate::{
    board::{Board, PlannedAction},
    property::Foresight,
};
use bocage_rules::{Battle, Command, Tile, Unit, UnitId};
use std::cell::RefCell;

/// The answers so far. Every option may ask, and each answer scores every option.
#[derive(Default)]
pub(super) struct Foreseen(RefCell<Vec<(Question, f64)>>);

#[derive(PartialEq)]
enum Question {
    /// A unit on a tile, with so many action points.
    Of(UnitId, Tile, u32),
    After(Command),
}

impl Mind<'_> {
    fn answer(&self, question: Question, find: impl FnOnce() -> f64) -> f64 {
        let Some(Foreseen(answers)) = &self.foreseen else { return 0.0 };
        let known = answers.borrow().iter().find(|(asked, _)| *asked == question).map(|(_, answer)| *answer);
        known.unwrap_or_else(|| {
            let answer = find();
            answers.borrow_mut().push((question, answer));
            answer
        })
    }

    fn best_in_place(&self, board: &Board, unit: &Unit) -> f64 {
        let other = Mind { foreseen: None, ..Mind::new(board, self.brain, unit) };
        other.choices_in_place(i32::MIN).iter().map(|choice| choice.score).fold(0.0, f64::max)
    }
}

impl Foresight for Mind<'_> {
    fn best_of(&self, unit: &Unit) -> f64 {
        self.answer(Question::Of(unit.id(), unit.at(), unit.ap()), || self.best_in_place(self.board, unit))
    }

    /// It is found in a model of the battle.
    fn best_after(&self, planned: &PlannedAction) -> f64 {
        let (view, command) = (self.board.view, Command::act(self.unit.id(), planned.action.id(), planned.target));
        self.answer(Question::After(command.clone()), || {
            let mut model = Battle::imagined(view, view.decision_seed());
            if model.execute(&command).is_err() {
                return 0.0;
            }
            let after = model.view(view.side());
            let unit = after.unit(self.unit.id()).filter(|unit| unit.is_standing());
            unit.map_or(0.0, |unit| self.best_in_place(&Board::new(after), unit))
        })
    }
}
