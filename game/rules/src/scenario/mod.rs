//! A scenario is a small battle in text: how a plugin is tested and how a bug is reported.

mod auto;
mod expect;
mod file;
mod map;
mod order;
mod outcome;
mod run;
mod script;
mod values;

pub use auto::{BrainFault, Brains, NoBrains};
pub use outcome::{OrderResult, Transcript};

use crate::{Battle, InputError, Layout, Rulebook, read_typed_file, text::parse_toml};
use std::{path::Path, sync::Arc};

/// A battle's start, the orders to play on it, and what is expected of them.
pub struct Scenario {
    layout: Layout,
    battle: Battle,
    seed: u64,
    orders: Vec<order::Written>,
    expected: Option<serde_json::Value>,
}

impl Scenario {
    /// The most orders in one scenario.
    const MAX_ORDERS: usize = 100_000;

    /// Reads a scenario file.
    pub fn load(path: &Path, rules: Arc<Rulebook>) -> Result<Self, InputError> {
        Self::parse(&read_typed_file(path)?, rules)
    }

    /// Reads a scenario from its text.
    pub fn parse(text: &str, rules: Arc<Rulebook>) -> Result<Self, InputError> {
        Self::parse_under(text, rules, None)
    }

    /// As [`Self::parse`], under a rule set in place of the scenario's own, if one is given.
    pub fn parse_under(text: &str, rules: Arc<Rulebook>, set: Option<&str>) -> Result<Self, InputError> {
        let file: file::File = parse_toml(text)?;
        let rules =
            set.map_or_else(|| file.rules(text, rules.clone()), |set| rules.under(set).map_err(InputError::new))?;
        let orders = order::parse_all(text, &file.orders, &rules)?;
        let mut layout = file.layout(text)?;
        layout.mission.rules = set.map(Into::into).or(layout.mission.rules);
        let battle = file.battle(text, layout.clone(), rules)?;
        Ok(Self { battle, seed: file.seed, layout, orders, expected: file.expect })
    }

    /// Reads only the orders and expectations of a scenario file, for a battle that is under way.
    pub fn load_for(path: &Path, battle: &Battle) -> Result<Self, InputError> {
        let text = read_typed_file(path)?;
        let file: file::File = parse_toml(&text)?;
        let orders = order::parse_all(&text, &file.orders, battle.rules())?;
        Ok(Self {
            layout: Layout::clone(battle.field().layout()),
            battle: battle.clone(),
            seed: file.seed,
            orders,
            expected: file.expect,
        })
    }

    /// The field, units and objectives that it describes.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The seed that it names.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The battle before any order.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }
}
