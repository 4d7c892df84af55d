//! The TOML behind a rulebook. A save carries it, and so keeps its numbers when the game's change.

use super::{
    RulebookError,
    error::blame,
    layer::{Layer, merge},
    sets::SETS,
    variant,
};
use crate::{Registration, UnknownName, parse_toml, plugin::Behaviour};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use toml::Table;

pub(super) const GENERAL: &str = "rules.toml";
pub(super) const CLASSES: &str = "classes.toml";
pub(super) const ITEMS: &str = "items.toml";
pub(super) const PERKS: &str = "perks.toml";

/// Keys of a manifest that belong with the plugin's code and art, and are no part of its balance.
pub(super) const ALWAYS_CURRENT: &[&str] = &["version", "target", "role", "order", "occasional", "look", "colour"];

/// The text of each rule table and manifest, by file name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sources(pub(super) BTreeMap<String, String>);

impl Sources {
    /// A rule set's sources before any mod, and the plugins that are in it. The plugins must be sorted.
    pub(super) fn built_in(set: usize, plugins: &[Registration]) -> Result<(Self, Vec<Registration>), RulebookError> {
        let tables = [
            (GENERAL, include_str!("../../../../assets/rules/rules.toml")),
            (CLASSES, include_str!("../../../../assets/rules/classes.toml")),
            (ITEMS, include_str!("../../../../assets/rules/items.toml")),
            (PERKS, include_str!("../../../../assets/rules/perks.toml")),
        ];
        let mut sources = Self(tables.into_iter().map(|(file, text)| (file.into(), text.into())).collect());
        let ((set, layer), mut crates, mut found) = (SETS[set], BTreeMap::new(), Vec::new());
        for plugin in plugins {
            if !crates.contains_key(plugin.source) {
                crates.insert(plugin.source, Layer::of_crate(plugin)?);
            }
            let Some(tables) = crates.get_mut(plugin.source) else { continue };
            let (table, sets) = tables.take(plugin)?;
            found.push((*plugin, table.map_or(plugin.manifest.into(), |table| table.to_string()), sets));
        }
        let mut active = Vec::new();
        for rivals in found.chunk_by(|a, b| (a.0.kind(), a.0.id) == (b.0.kind(), b.0.id)) {
            // An outside crate may have had the id before the game did, so one that names its sets gives way.
            let gives_way = rivals.iter().any(|(.., sets)| sets.is_none());
            let mut rivals = rivals.iter().filter(|(.., sets)| match sets {
                Some(sets) => !gives_way && sets.iter().any(|own| own == set),
                None => true,
            });
            let Some((plugin, manifest, _)) = rivals.next() else { continue };
            if let Some((second, ..)) = rivals.next() {
                return Err(blame(&describe(second), format!("the crate {} registers the same id", plugin.source)));
            }
            if !matches!(plugin.behaviour, Behaviour::Objective(_) | Behaviour::Trigger(_) | Behaviour::Response(_)) {
                sources.replace(&manifest_file(plugin), manifest.clone());
                active.push(*plugin);
            }
        }
        let culprit = format!("{set}.toml");
        // A program may link only some of the plugins that a set has numbers for.
        sources.lay(&culprit, Layer::parse(&culprit, layer)?, true)?;
        for (name, tables) in crates.into_iter().filter(|(_, tables)| tables.is_in(set)) {
            sources.lay(&format!("plugin.toml of the crate {name}"), tables, false)?;
        }
        Ok((sources, active))
    }

    fn lay(&mut self, culprit: &str, layer: Layer, skips_unknown: bool) -> Result<(), RulebookError> {
        for (file, over) in layer.into_files(|file| self.0.contains_key(file)) {
            if self.0.contains_key(&file) || over.contains_key(variant::KEY) {
                let mut table: Table = parse_toml(self.text(&file)).map_err(|error| blame(&file, error))?;
                merge(&mut table, over);
                self.replace(&file, table.to_string());
            } else if !skips_unknown {
                let name = |file: &str| file.trim_end_matches(".toml").rsplit('/').collect::<Vec<_>>().join(".");
                let known: Vec<_> = self.files().map(name).collect();
                return Err(blame(culprit, UnknownName::new("table", &name(&file), known.iter().map(|it| &**it))));
            }
        }
        Ok(())
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(super) fn has(&self, file: &str) -> bool {
        self.0.contains_key(file)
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

pub(super) fn describe(plugin: &Registration) -> String {
    format!("{} `{}` of the crate {}", plugin.kind(), plugin.id, plugin.source)
}
