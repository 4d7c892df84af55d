//! Brain files: finding, reading and checking them.

mod checks;
mod folders;
mod keys;
mod shelf;
mod shipped;

pub use folders::{brain_file, brain_names, replace_brain_folders, use_brain_folders};
pub(crate) use keys::{OptionKeys, PlanKeys, SearchKeys, Subject};
pub(crate) use shelf::Shelf;
pub use shelf::{check_brain_file, check_brains};
pub use shipped::shipped_brains;

use crate::property::{self, Catalogue};
use bocage_rules::{Rulebook, Unit, printable};
use bocage_utility::{BrainOption, Error, Evaluator, same_name};
use keys::{BrainKeys, Factors};

/// Why a brain cannot be used. The message names the file, the line and the nearest match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BrainError(String);

impl BrainError {
    /// A line for each problem.
    fn in_file(file: &str, problems: &[Error]) -> Self {
        Self(
            problems
                .iter()
                .map(|problem| printable(&format!("{file}: {problem}")).into_owned())
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}

type File = bocage_utility::Brain<BrainKeys, OptionKeys>;

/// A brain file, bound to the game's properties.
pub(crate) struct Brain {
    pub name: String,
    pub evaluator: Evaluator<BrainKeys, OptionKeys>,
    pub catalogue: Catalogue,
    /// If it plans: itself as it takes the enemy to be, and then in each of its stances.
    variants: Vec<Brain>,
    pub objective_first: bool,
}

impl Brain {
    /// Reads a brain's text, or lists all its problems. With no rules, the actions and classes that it names go unchecked.
    pub fn review(name: &str, text: &str, rules: Option<&Rulebook>) -> Result<Self, Vec<Error>> {
        let catalogue = Catalogue::new();
        let properties = catalogue.properties().map_err(|error| vec![error])?;
        let evaluator = Evaluator::review(text, &properties, |file| checks::problems(file, rules))?;
        let mut brain = Self { name: name.into(), evaluator, catalogue, variants: Vec::new(), objective_first: false };
        let variants = brain.plan().into_iter().flat_map(|plan| {
            let stances = plan.stance.iter().map(|stance| (&*stance.name, &stance.times, stance.objective_first));
            [(name, &plan.reply, false)].into_iter().chain(stances)
        });
        brain.variants = variants
            .map(|(name, factors, objective_first)| Self { objective_first, ..brain.variant(name, factors) })
            .collect();
        Ok(brain)
    }

    fn variant(&self, name: &str, factors: &Factors) -> Self {
        let evaluator = self.evaluator.reweighted(|it| {
            let factor = factors.iter().find(|(property, _)| same_name(property, it.property()));
            it.weight() * factor.map_or(1.0, |(_, factor)| *factor)
        });
        Self { name: name.into(), evaluator, catalogue: Catalogue::new(), variants: Vec::new(), objective_first: false }
    }

    /// How it takes the enemy to play.
    pub fn reply(&self) -> &Self {
        self.variants.first().unwrap_or(self)
    }

    /// Itself, and then each of its stances.
    pub fn stances(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.variants.iter().skip(1))
    }

    pub fn plan(&self) -> Option<&PlanKeys> {
        self.evaluator.brain().keys().plan.as_ref()
    }

    pub fn attention(&self) -> Option<usize> {
        self.evaluator.brain().keys().attention
    }

    fn read(name: &str, text: Result<String, Error>, rules: Option<&Rulebook>) -> Result<Self, BrainError> {
        let brain = text.map_err(|error| vec![error]).and_then(|text| Self::review(name, &text, rules));
        brain.map_err(|problems| BrainError::in_file(name, &problems))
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

    /// Whether a unit has an option of a rank above 0.
    pub fn has_urgent_option(&self, unit: &Unit, rules: &Rulebook) -> bool {
        self.options().iter().any(|it| it.rank() > 0 && it.keys().suits(unit) && it.keys().holds_under(rules))
    }

    /// The indices of the options that score whole turns.
    pub fn turn_options(&self, rules: &Rulebook) -> impl Iterator<Item = usize> {
        let counts = |keys: &OptionKeys| keys.scores == Subject::Turn && keys.holds_under(rules);
        (0..self.options().len()).filter(move |option| counts(self.options()[*option].keys()))
    }

    /// Whether an option looks at what can be done from a tile, which is costly to find.
    pub fn looks_ahead(&self, option: usize) -> bool {
        self.reads(option, &[property::FOLLOW_UP])
    }

    /// Whether an option draws a unit towards the enemy or an objective.
    pub fn seeks(&self, option: usize) -> bool {
        self.reads(option, &property::SEEKING)
    }

    /// Whether an option minds being noticed, so that its walks go round where calm enemies look.
    pub fn sneaks(&self, option: usize) -> bool {
        self.reads(option, &[property::NOTICED])
    }

    /// Whether an option minds being shot at on the way, so that its walks go round those who keep watch.
    pub fn minds_fire(&self, option: usize) -> bool {
        self.reads(option, &[property::FIRE_ON_THE_WAY])
    }

    fn reads(&self, option: usize, names: &[&str]) -> bool {
        let mut properties = self.options()[option].considerations().iter();
        properties.any(|index| {
            self.evaluator.property_of(*index).is_some_and(|it| names.iter().any(|name| same_name(name, it.name())))
        })
    }
}
