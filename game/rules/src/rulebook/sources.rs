//! The TOML behind a rulebook. A save carries it, and so keeps its numbers when the game's change.

use crate::Registration;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub(super) const GENERAL: &str = "rules.toml";
pub(super) const CLASSES: &str = "classes.toml";
pub(super) const ITEMS: &str = "items.toml";

/// Keys of a manifest that belong with the plugin's code and art, and are no part of its balance.
pub(super) const ALWAYS_CURRENT: &[&str] = &["version", "target", "role", "order", "occasional", "look"];

/// The text of each rule table and manifest, by file name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sources(pub(super) BTreeMap<String, String>);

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
