//! Brain files: finding, reading and checking them.

mod keys;
mod shelf;

pub(crate) use keys::{OptionKeys, SearchKeys, Subject};
pub(crate) use shelf::Shelf;
pub use shelf::{check_brains, shipped_brains};

use crate::property::{self, Catalogue};
use bocage_rules::Rulebook;
use bocage_utility::{BrainOption, Evaluator};
use keys::BrainKeys;

/// Why a brain cannot be used. The message names the file, the line and the nearest match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BrainError(String);

impl BrainError {
    fn in_file(file: &str, cause: impl std::fmt::Display) -> Self {
        Self(format!("{file}: {cause}"))
    }
}

type File = bocage_utility::Brain<BrainKeys, OptionKeys>;

/// A brain file, bound to the game's properties.
pub(crate) struct Brain {
    pub name: String,
    pub evaluator: Evaluator<BrainKeys, OptionKeys>,
    pub catalogue: Catalogue,
}

impl Brain {
    fn new(name: &str, file: Result<File, bocage_utility::Error>) -> Result<Self, BrainError> {
        let catalogue = Catalogue::new();
        let evaluator = file.and_then(|file| Evaluator::new(file, &catalogue.properties()?));
        let evaluator = evaluator.map_err(|cause| BrainError::in_file(name, cause))?;
        let brain = Self { name: name.into(), evaluator, catalogue };
        brain.check_search()?;
        Ok(brain)
    }

    pub fn options(&self) -> &[BrainOption<OptionKeys>] {
        self.evaluator.brain().options()
    }

    pub fn memory(&self) -> u32 {
        self.evaluator.brain().keys().memory
    }

    pub fn search(&self) -> Option<&SearchKeys> {
        self.evaluator.brain().keys().search.as_ref()
    }

    /// The indices of the options that score whole turns.
    pub fn turn_options(&self) -> impl Iterator<Item = usize> {
        (0..self.options().len()).filter(|option| self.options()[*option].keys().scores == Subject::Turn)
    }

    /// Whether an option looks at what can be done from a tile, which is costly to find.
    pub fn looks_ahead(&self, option: usize) -> bool {
        let mut properties = self.options()[option].considerations().iter();
        properties.any(|index| self.evaluator.property_of(*index).is_some_and(|it| it.name() == property::FOLLOW_UP))
    }

    fn fault(&self, line: usize, cause: impl std::fmt::Display) -> BrainError {
        BrainError::in_file(&self.name, format_args!("line {line}: {cause}"))
    }

    fn check_search(&self) -> Result<(), BrainError> {
        for option in self.turn_options().map(|option| &self.options()[option]) {
            if self.search().is_none() {
                return Err(self.fault(option.line(), "an option that scores turns needs a `[search]` table"));
            }
            for &index in option.considerations() {
                let consideration = &self.evaluator.brain().considerations()[index];
                let name = self.evaluator.property_of(index).map_or("", |property| property.name());
                property::check_of_turn(name).map_err(|unknown| self.fault(consideration.line(), unknown))?;
            }
        }
        match self.search().is_some() && self.turn_options().next().is_none() {
            true => Err(BrainError::in_file(&self.name, "`[search]` needs an option with `scores = \"turn\"`")),
            false => Ok(()),
        }
    }

    fn check_names(&self, rules: &Rulebook) -> Result<(), BrainError> {
        self.options().iter().try_for_each(|option| {
            let actions = option.keys().actions.iter().try_for_each(|id| rules.action(id).map(drop));
            let classes = option.keys().classes.iter().try_for_each(|id| rules.class(id).map(drop));
            actions.and(classes).map_err(|unknown| self.fault(option.line(), unknown))
        })
    }
}
