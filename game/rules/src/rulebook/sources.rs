//! The TOML behind a rulebook. A save carries it, and so keeps its numbers when the game's change.

use super::{Rulebook, RulebookError, load::blame};
use crate::{Registration, text::parse_toml};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};
use toml::{Table, Value};

pub(super) const GENERAL: &str = "rules.toml";
pub(super) const CLASSES: &str = "classes.toml";
pub(super) const ITEMS: &str = "items.toml";

/// Keys of a manifest that belong with the plugin's code and art, and are no part of its balance.
pub(super) const ALWAYS_CURRENT: &[&str] = &["version", "target", "role", "order", "occasional", "look"];

/// The text of each rule table and manifest, by file name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sources(BTreeMap<String, String>);

impl Sources {
    pub(super) fn built_in(plugins: &[Registration]) -> Self {
        let tables = [
            (GENERAL.into(), include_str!("../../../../assets/rules/rules.toml")),
            (CLASSES.into(), include_str!("../../../../assets/rules/classes.toml")),
            (ITEMS.into(), include_str!("../../../../assets/rules/items.toml")),
        ];
        let manifests = plugins.iter().map(|plugin| (manifest_file(plugin), plugin.manifest));
        Self(tables.into_iter().chain(manifests).map(|(file, text)| (file, text.into())).collect())
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(super) fn replace(&mut self, file: &str, text: String) {
        self.0.insert(file.into(), text);
    }

    pub(super) fn text(&self, file: &str) -> &str {
        self.0.get(file).map_or("", String::as_str)
    }
}

pub(super) fn manifest_file(plugin: &Registration) -> String {
    format!("{}/{}.toml", plugin.id, plugin.kind())
}

impl Rulebook {
    pub(crate) fn sources(&self) -> &Sources {
        &self.sources
    }

    /// This rulebook's plugins with a save's numbers. Whatever the save lacks stays as it is here.
    pub(crate) fn with_sources(self: &Arc<Self>, saved: &Sources) -> Result<Arc<Self>, RulebookError> {
        let mut sources = self.sources.clone();
        for (file, text) in &mut sources.0 {
            let Some(old) = saved.0.get(file).filter(|old| *old != text) else { continue };
            let parse = |text: &str| parse_toml::<Table>(text).map_err(|error| blame(file, error));
            let (mut table, mut old) = (parse(text)?, parse(old)?);
            old.retain(|key, _| !ALWAYS_CURRENT.contains(&key));
            overlay(&mut table, old, file == GENERAL);
            *text = table.to_string();
        }
        if sources == self.sources { Ok(self.clone()) } else { Self::build(self.registrations.clone(), sources) }
    }
}

/// Where the code fixes a table's keys, a saved key that it no longer reads is dropped.
fn overlay(current: &mut Table, saved: Table, fixed_keys: bool) {
    for (key, old) in saved {
        let fixed_keys = fixed_keys || key == "numbers";
        match (current.get_mut(&key), old) {
            (Some(Value::Table(current)), Value::Table(old)) => overlay(current, old, fixed_keys),
            // A plugin added since may ask for a tag added since.
            (Some(Value::Array(tags)), Value::Array(mut old)) if key == "tags" => {
                old.retain(|tag| !tags.contains(tag));
                tags.append(&mut old);
            }
            (Some(current), old) => *current = old,
            (None, _) if fixed_keys => {}
            (None, old) => drop(current.insert(key, old)),
        }
    }
}
