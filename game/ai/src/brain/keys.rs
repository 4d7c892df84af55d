//! The keys that Bocage adds to a brain file. `docs/brains.md` describes them for designers.

use bocage_rules::{ActionInfo, Name, Rulebook, Unit};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct BrainKeys {
    /// The rounds over which an enemy out of sight stops counting as a threat.
    #[serde(default)]
    pub memory: u32,
    pub search: Option<SearchKeys>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SearchKeys {
    /// The work for one decision, in choices and turns scored.
    pub budget: usize,
    /// The most units planned together.
    pub squad: usize,
    /// The most choices that the brain proposes for each unit.
    pub proposals: usize,
    /// The most choices tried out in the model for what they make possible.
    pub openers: usize,
}

#[derive(Debug, Deserialize)]
pub struct OptionKeys {
    #[serde(default)]
    pub scores: Subject,
    #[serde(default)]
    pub actions: Vec<Name>,
    #[serde(default)]
    pub except: Vec<Name>,
    #[serde(default)]
    pub classes: Vec<Name>,
    #[serde(default)]
    pub rules: Vec<Name>,
    /// Whether it is for calm units, rather than alert ones.
    #[serde(default)]
    pub calm: bool,
    /// Whether a tile's score is counted over that of staying put.
    #[serde(default)]
    pub gain: bool,
    /// Whether the selector is offered only its best candidate.
    #[serde(default)]
    pub best_only: bool,
}

/// What an option's candidates are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// Any action but a walk, with each of its targets.
    #[default]
    Action,
    /// Each tile that the unit can walk to.
    Tile,
    /// Each whole turn that the search puts together.
    Turn,
}

impl OptionKeys {
    pub fn suits(&self, unit: &Unit) -> bool {
        self.is_for(unit.class(), unit.is_calm())
    }

    pub fn is_for(&self, class: &str, calm: bool) -> bool {
        self.calm == calm && allows(&self.classes, class)
    }

    pub fn holds_under(&self, rules: &Rulebook) -> bool {
        allows(&self.rules, rules.set())
    }

    pub fn covers(&self, action: &ActionInfo) -> bool {
        allows(&self.actions, action.id()) && !self.except.iter().any(|id| id == action.id())
    }
}

fn allows(names: &[Name], name: &str) -> bool {
    names.is_empty() || names.iter().any(|allowed| allowed == name)
}
