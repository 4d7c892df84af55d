//! The keys that Bocage adds to a brain file. `docs/brains.md` describes them for designers.

use bocage_rules::{ActionInfo, Name, Rulebook, Unit};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Deserialize)]
pub struct BrainKeys {
    /// The rounds over which an enemy out of sight stops counting as a threat.
    #[serde(default)]
    pub memory: u32,
    /// How many of the nearest enemies a unit thinks of, if not all.
    pub attention: Option<usize>,
    pub search: Option<SearchKeys>,
    pub plan: Option<PlanKeys>,
}

/// By a property's name, what the weights that read it are multiplied by.
pub type Factors = BTreeMap<String, f64>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct PlanKeys {
    /// For a squad's first plan of a turn, where twelve units are fighting.
    pub play_outs: usize,
    /// The same for a rule set, by its id, if it differs there.
    pub play_outs_under: BTreeMap<Name, usize>,
    /// The turns that a play-out goes on for after the present one.
    pub turns: usize,
    /// What each turn after the enemy's reply counts for, as a share of the one before.
    pub discount: f64,
    /// What the health lost and taken in the last turn counts for. Nobody gets to answer that turn.
    pub last_word: f64,
    /// Another turn must beat the brain's usual one by so much, and by so many times the error of that figure besides.
    pub margin: f64,
    pub errors: f64,
    /// The most actions that are tried for what they leave behind.
    pub trials: usize,
    /// How many enemies there are taken to be, those already met included.
    pub expects: usize,
    /// In points of health: a man on his feet, a grenade or the like, a whole objective, and the battle.
    pub life: f64,
    pub stock: f64,
    pub objective: f64,
    pub victory: f64,
    /// How the enemy is taken to differ from the brain itself.
    pub reply: Factors,
    pub stance: Vec<Stance>,
}

impl Default for PlanKeys {
    fn default() -> Self {
        Self {
            play_outs: 48,
            play_outs_under: BTreeMap::new(),
            turns: 1,
            discount: 0.6,
            last_word: 0.6,
            margin: 5.0,
            errors: 1.0,
            trials: 3,
            expects: 6,
            life: 60.0,
            stock: 6.0,
            objective: 150.0,
            victory: 1000.0,
            reply: Factors::new(),
            stance: Vec::new(),
        }
    }
}

/// Another way to play a turn.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stance {
    pub name: String,
    pub times: Factors,
    /// Whether `progress` is towards an objective, even with an enemy about.
    #[serde(default)]
    pub objective_first: bool,
}

#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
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
