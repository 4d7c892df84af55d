//! A save's numbers, laid over the game's plugins.

use super::{
    Rulebook, RulebookError,
    error::blame,
    layer::merge,
    sources::{ALWAYS_CURRENT, GENERAL, Sources},
    variant,
};
use crate::parse_toml;
use std::sync::Arc;
use toml::{Table, Value};

impl Rulebook {
    pub(crate) fn sources(&self) -> &Sources {
        &self.sources
    }

    /// This rulebook's plugins with a save's numbers. Whatever the save lacks stays as it is here.
    pub(crate) fn with_sources(self: &Arc<Self>, saved: &Sources) -> Result<Arc<Self>, RulebookError> {
        let mut sources = self.sources.clone();
        for (file, text) in &mut sources.0 {
            let Some(old) = saved.0.get(file).filter(|old| *old != text) else { continue };
            let is_variant = variant::in_file(file, old).is_some();
            let parse = |text: &str| parse_toml::<Table>(text).map_err(|error| blame(file, error));
            let (mut table, mut old) = (parse(text)?, parse(old)?);
            old.retain(|key, _| !ALWAYS_CURRENT.contains(&key));
            if is_variant {
                merge(&mut table, old)
            } else {
                overlay(&mut table, old, file == GENERAL)
            }
            *text = table.to_string();
        }
        // A variant is all data, and so outlives its mod, for as long as its original is there.
        for (file, text) in &saved.0 {
            if variant::in_file(file, text).is_some_and(|(_, original)| self.action(&original).is_ok()) {
                sources.0.entry(file.clone()).or_insert_with(|| text.clone());
            }
        }
        if sources == self.sources {
            return Ok(self.clone());
        }
        Self::build(self.set, self.registrations.clone(), &self.active, self.changes.clone(), sources)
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
