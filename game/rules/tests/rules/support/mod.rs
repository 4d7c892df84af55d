pub mod play;
pub mod terrain;

use bocage_rules::{Battle, Game, NoBrains, Rulebook, Scenario, Transcript, Unit};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub fn rules() -> Arc<Rulebook> {
    Rulebook::standard().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1944), failure_persistence: None, ..Config::default() }
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(name)
}

/// A small battle, written tersely and played as a scenario.
#[derive(Clone)]
pub struct Skit {
    keys: String,
    tables: String,
}

impl Skit {
    /// The map's rows are set apart by spaces.
    pub fn on(map: &str) -> Self {
        Self { keys: format!("map = '''\n{}\n'''\n", map.replace(' ', "\n")), tables: String::new() }
    }

    pub fn key(mut self, line: &str) -> Self {
        self.keys += &format!("{line}\n");
        self
    }

    /// Adds a `[[table]]`, whose keys are set apart by semicolons.
    pub fn with(mut self, table: &str, keys: &str) -> Self {
        self.tables += &format!("[[{table}]]\n{}\n", keys.replace(';', "\n"));
        self
    }

    pub fn ally(self, id: &str, at: [i32; 2], more: &str) -> Self {
        self.unit(id, "allies", at, more)
    }

    pub fn enemy(self, id: &str, at: [i32; 2], more: &str) -> Self {
        self.unit(id, "axis", at, more)
    }

    fn unit(self, id: &str, side: &str, at: [i32; 2], more: &str) -> Self {
        let class = if more.contains("class") { "" } else { "class = 'infantry'" };
        self.with("unit", &format!("id = '{id}'; side = '{side}'; at = {at:?}; {class}; {more}"))
    }

    pub fn text(&self, orders: &[&str]) -> String {
        format!("orders = {orders:?}\n{}{}", self.keys, self.tables)
    }

    /// Plays orders, any of which may be refused.
    pub fn attempt_under(&self, rules: Arc<Rulebook>, orders: &[&str]) -> Transcript {
        Scenario::parse(&self.text(orders), rules).unwrap().run(&NoBrains).unwrap()
    }

    /// Plays orders that must all be accepted.
    pub fn run(&self, orders: &[&str]) -> Transcript {
        let transcript = self.attempt_under(rules(), orders);
        assert!(transcript.results().iter().all(|result| result.refusal().is_none()), "{transcript}");
        transcript
    }

    pub fn game(&self, orders: &[&str]) -> Game {
        self.run(orders).game().clone()
    }

    pub fn battle(&self, orders: &[&str]) -> Battle {
        self.run(orders).game().battle().clone()
    }

    /// The message id with which the last order is refused.
    pub fn refusal(&self, orders: &[&str]) -> String {
        let transcript = self.attempt_under(rules(), orders);
        let (last, earlier) = transcript.results().split_last().unwrap();
        assert!(earlier.iter().all(|result| result.refusal().is_none()), "{transcript}");
        last.refusal().unwrap_or_else(|| panic!("{transcript}")).message().id().into()
    }
}

pub fn unit<'a>(battle: &'a Battle, name: &str) -> &'a Unit {
    battle.units().find(|unit| unit.name() == name).unwrap()
}

/// Each objective's standing, and the outcome.
pub fn verdict(skit: &Skit, orders: &[&str]) -> Value {
    let run = skit.run(orders).to_json();
    json!([run["objectives"], run["outcome"]])
}
