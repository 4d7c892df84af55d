//! A brain as an editor holds it.

use super::{Captain, Thoughts};
use crate::{
    board::Board,
    brain::{Brain, Subject},
    choice::Mind,
    property::Catalogue,
};
use bocage_rules::{Rulebook, Unit, View};
use bocage_utility::{Candidate, Error, Property};
use std::sync::Arc;

/// A sound brain made from text that need not be in a file yet.
#[derive(Clone)]
pub struct SoldierBrain(Arc<Brain>);

impl SoldierBrain {
    /// Every property that a soldier's brain can read: the game's own, then the plugins'.
    pub fn properties() -> Result<Vec<Property>, Error> {
        Catalogue::new().properties()
    }

    /// Reads a brain, or lists the problems that `bocage check` would.
    pub fn review(name: &str, text: &str, rules: &Rulebook) -> Result<Self, Vec<Error>> {
        Brain::review(name, text, Some(rules)).map(|brain| Self(Arc::new(brain)))
    }

    /// A captain that plays every unit by it.
    pub fn captain(&self) -> Captain {
        Captain::by(self.0.clone())
    }

    /// What it would have one unit do next, were that unit to plan alone.
    pub fn explain(&self, view: &View, unit: &Unit) -> Thoughts {
        Thoughts::of_unit(&Mind::new(&Board::new(view), &self.0, unit))
    }

    /// Zeroes the candidates that the selector would not be offered: those of options for other
    /// units or for whole turns, and those below the top rank.
    pub fn offer(&self, candidates: &mut [Candidate], class: &str, calm: bool) {
        let counts = |candidate: &Candidate| {
            let keys = self.0.options().get(candidate.option()).map(|option| option.keys());
            candidate.score() > 0.0 && keys.is_some_and(|keys| keys.scores != Subject::Turn && keys.is_for(class, calm))
        };
        let top = candidates.iter().filter(|candidate| counts(candidate)).map(Candidate::rank).max();
        for candidate in candidates.iter_mut().filter(|candidate| !counts(candidate) || Some(candidate.rank()) != top) {
            *candidate = candidate.with_score(0.0);
        }
    }
}
