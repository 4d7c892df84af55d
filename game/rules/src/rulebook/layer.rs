//! Several tables in one file: a rule set's layer, or a crate's `plugin.toml`.

use super::{
    RulebookError,
    error::{blame, blame_input},
    sets::SETS,
    sources::{CLASSES, GENERAL, ITEMS, PERKS},
    tables::Version1,
};
use crate::{Name, Registration, UnknownName, parse_toml};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Table;

type ById = BTreeMap<Name, Table>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Layer {
    #[serde(default, rename = "version")]
    _version: Version1,
    /// The rule sets that the crate is in, if not all. A table of something that it registers may say otherwise.
    sets: Option<Vec<Name>>,
    /// Changes to `rules.toml`.
    rules: Option<Table>,
    /// An action's manifest, by its id.
    #[serde(default)]
    action: ById,
    /// A status's manifest.
    #[serde(default)]
    status: ById,
    /// A zone's manifest.
    #[serde(default)]
    zone: ById,
    /// A perk's manifest. A perk that only changes stats or gives actions needs no code.
    #[serde(default)]
    perk: ById,
    /// A kind of objective's parameters, each with its default.
    #[serde(default)]
    objective: ById,
    /// A kind of trigger's parameters, each with its default.
    #[serde(default)]
    trigger: ById,
    /// A kind of response's parameters, each with its default.
    #[serde(default)]
    response: ById,
    /// A new class, or changes to one.
    #[serde(default)]
    class: ById,
    /// A new item, or changes to one.
    #[serde(default)]
    item: ById,
}

impl Layer {
    pub fn parse(culprit: &str, text: &str) -> Result<Self, RulebookError> {
        parse_toml(text).map_err(|error| blame_input(culprit, "", error))
    }

    pub fn of_crate(plugin: &Registration) -> Result<Self, RulebookError> {
        Self::parse(&format!("plugin.toml of the crate {}", plugin.source), plugin.tables)
    }

    /// Takes out the table of something that the crate registers, and the sets that it is limited to.
    pub fn take(&mut self, plugin: &Registration) -> Result<(Option<Table>, Option<Vec<Name>>), RulebookError> {
        let mut table = self
            .manifests()
            .into_iter()
            .find(|(kind, _)| *kind == plugin.kind())
            .and_then(|(_, it)| it.remove(plugin.id));
        let own = table.as_mut().and_then(|table| table.remove("sets")).map(|sets| sets.try_into());
        let sets = own.transpose().map_err(|error| blame(plugin.source, error))?.or_else(|| self.sets.clone());
        let known = || SETS.iter().map(|(id, _)| *id);
        match sets.iter().flatten().find(|set: &&Name| !known().any(|id| **set == *id)) {
            Some(set) => Err(blame(plugin.source, UnknownName::new("rule set", set, known()))),
            None => Ok((table, sets)),
        }
    }

    pub fn is_in(&self, set: &str) -> bool {
        self.sets.as_ref().is_none_or(|sets| sets.iter().any(|own| own == set))
    }

    /// Each table with the file that it belongs in, given whether a file exists.
    pub fn into_files(mut self, exists: impl Fn(&str) -> bool) -> Vec<(String, Table)> {
        let within = |outer: &str, id: &Name, table: Table| {
            Table::from_iter([(outer.into(), Table::from_iter([(id.to_string(), table.into())]).into())])
        };
        let mut files: Vec<_> = self.rules.take().map(|table| (GENERAL.into(), table)).into_iter().collect();
        for (kind, tables) in self.manifests() {
            for (id, table) in std::mem::take(tables) {
                files.push(match format!("{id}/{kind}.toml") {
                    file if kind == "perk" && !exists(&file) => (PERKS.into(), within(kind, &id, table)),
                    file => (file, table),
                });
            }
        }
        files.extend(self.class.into_iter().map(|(id, table)| (CLASSES.into(), within("class", &id, table))));
        files.extend(self.item.into_iter().map(|(id, table)| (ITEMS.into(), within("item", &id, table))));
        files
    }

    fn manifests(&mut self) -> [(&'static str, &mut ById); 7] {
        let Self { action, status, zone, perk, objective, trigger, response, .. } = self;
        [
            ("action", action),
            ("status", status),
            ("zone", zone),
            ("perk", perk),
            ("objective", objective),
            ("trigger", trigger),
            ("response", response),
        ]
    }
}

impl Registration {
    /// For a kind of objective or trigger: its parameters with their defaults, and whether it gives way to another
    /// crate's of the same id.
    pub(crate) fn parameters(&self) -> Result<(Table, bool), RulebookError> {
        let (table, sets) = Layer::of_crate(self)?.take(self)?;
        let table = table.map_or_else(|| parse_toml(self.manifest), Ok).map_err(|error| blame(self.source, error))?;
        Ok((table, sets.is_some()))
    }
}

/// Lays one table over another, key by key.
pub(super) fn merge(table: &mut Table, over: Table) {
    for (key, value) in over {
        match (table.get_mut(&key), value) {
            (Some(toml::Value::Table(inner)), toml::Value::Table(over)) => merge(inner, over),
            (_, value) => drop(table.insert(key, value)),
        }
    }
}
