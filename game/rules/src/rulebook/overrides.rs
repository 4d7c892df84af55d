//! A mod's changes to the rule tables and to the plugins' numbers.

use super::{
    Rulebook, RulebookError,
    error::{blame, blame_input},
    sets::SETS,
    sources::{ALWAYS_CURRENT, Sources, manifest_file},
    variant,
};
use crate::{InputError, Name, Registration, UnknownName, parse_toml, read_typed_file};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};
use toml::{Table, Value, de::DeTable};

/// Bounds the search for the value at fault.
const MAX_VALUES: usize = 1000;

/// One value of a mod's file.
#[derive(Clone)]
pub(super) struct Change {
    path: Arc<Path>,
    /// The one rule set that it is for, if not all.
    set: Option<&'static str>,
    /// The name of the rulebook's file that it changes.
    source: String,
    line: usize,
    keys: Vec<String>,
    value: Value,
}

impl Rulebook {
    /// This rulebook with the values in a folder laid over its own. The folder may hold any part of
    /// `rules.toml`, `classes.toml`, `items.toml` and `perks.toml`, and of a plugin's `ID/action.toml`,
    /// `ID/status.toml`, `ID/perk.toml` or `ID/zone.toml`. A status or zone goes by its own id, or by that of the action
    /// that it comes with. The same files in a folder named after a rule set hold under that set alone.
    /// A folder that does not exist changes nothing.
    pub fn with_overrides(self: &Arc<Self>, folder: &Path) -> Result<Arc<Self>, RulebookError> {
        self.with_override_files(folder, &Self::override_files(folder)?)
    }

    /// The files that [`Self::with_overrides`] reads.
    pub fn override_files(folder: &Path) -> Result<Vec<PathBuf>, RulebookError> {
        if folder.exists() { toml_files(folder, 1, true) } else { Ok(Vec::new()) }
    }

    /// As [`Self::with_overrides`], with only some of the folder's files.
    pub fn with_override_files(self: &Arc<Self>, folder: &Path, files: &[PathBuf]) -> Result<Arc<Self>, RulebookError> {
        let mut changes = Vec::new();
        for path in files {
            let culprit = path.display().to_string();
            let parts = path.strip_prefix(folder).into_iter().flatten().map(|part| part.to_string_lossy());
            let name = parts.collect::<Vec<_>>().join("/").to_lowercase();
            let in_set = SETS.iter().find_map(|(set, _)| Some((*set, name.strip_prefix(set)?.strip_prefix('/')?)));
            // An outside plugin may have a set's id for its own.
            let in_set = in_set.filter(|_| self.source_named(&name).is_err());
            let (set, name) = in_set.map_or((None, &*name), |(set, name)| (Some(set), name));
            let text = read_typed_file(path).map_err(|error| blame_input(&culprit, "", error))?;
            let is_variant = variant::in_file(name, &text).is_some();
            let source =
                if is_variant { name.into() } else { self.source_named(name).map_err(|it| blame(&culprit, it))? };
            read(path.as_path().into(), &text, set, &source, &mut changes)
                .map_err(|error| blame_input(&culprit, "", error))?;
        }
        if changes.is_empty() {
            return Ok(self.clone());
        }
        self.changed(changes.iter()).map_err(|error| self.trace(error, &changes))
    }

    /// The rulebook's file that a mod's file changes.
    fn source_named(&self, name: &str) -> Result<String, String> {
        let files = || self.under_each_set().flat_map(|rules| rules.sources.files());
        if files().any(|file| file == name) {
            return Ok(name.into());
        }
        let (id, file) = name.split_once('/').unwrap_or_default();
        let rules = self.under_each_set().find(|rules| rules.action(id).is_ok()).unwrap_or(self);
        let source = rules.action(id).ok().map(|action| action.source());
        let fellows =
            rules.active.iter().filter(|it| Some(it.source) == source && format!("{}.toml", it.kind()) == file);
        match &fellows.map(manifest_file).collect::<Vec<_>>()[..] {
            [] if file == "action.toml" => {
                let unknown = UnknownName::new("file", name, files());
                Err(format!("{unknown}; a new action needs `{} = \"ID\"`", variant::KEY))
            }
            [] => Err(UnknownName::new("file", name, files()).to_string()),
            [only] => Ok(only.clone()),
            several => Err(format!("`{id}` comes with several; call the file `{}`", several.join("` or `"))),
        }
    }

    /// The changes must be sound under every rule set.
    fn changed<'a>(&self, changes: impl Iterator<Item = &'a Change>) -> Result<Arc<Self>, RulebookError> {
        let changes = self.changes.iter().cloned().chain(changes.cloned()).collect();
        let changed = Self::assemble(self.set, self.registrations.clone(), changes)?;
        SETS.iter().try_for_each(|(set, _)| changed.other(set).map(drop))?;
        Ok(changed)
    }

    /// Values may be sound only together, so the one at fault is found by leaving each out in turn.
    fn trace(&self, error: RulebookError, changes: &[Change]) -> RulebookError {
        let mut suspect = None;
        // Leaving out the key that makes a variant hides every mistake in its file.
        for change in changes.iter().filter(|change| change.keys != [variant::KEY]) {
            match self.changed(changes.iter().filter(|other| !std::ptr::eq(*other, change))) {
                Ok(_) => return change.blame(&error),
                Err(other) if other.cause() != error.cause() => suspect = suspect.or(Some(change)),
                Err(_) => {}
            }
        }
        // The same mistake may have been made twice, or lie in the name of a table with several values.
        let first_to_fail = || {
            let fails =
                |count: &usize| self.changed(changes[..*count].iter()).is_err_and(|it| it.cause() == error.cause());
            &changes[(1..changes.len()).find(fails).unwrap_or(changes.len()) - 1]
        };
        suspect.unwrap_or_else(first_to_fail).blame(&error)
    }
}

impl Sources {
    /// Changes to a plugin that is not in the set are left out.
    pub(super) fn change(
        &mut self,
        set_id: &str,
        changes: &[Change],
        plugins: &[Registration],
    ) -> Result<(), RulebookError> {
        for changes in changes.chunk_by(|a, b| a.path == b.path) {
            let Change { source: file, set: only, .. } = &changes[0];
            let original = changes.iter().find(|it| it.keys == [variant::KEY]).and_then(|it| it.value.as_str());
            let is_elsewhere = |id: &str| {
                let file = format!("{}/action.toml", Name::from(id));
                !self.has(&file) && plugins.iter().any(|plugin| manifest_file(plugin) == file)
            };
            if only.is_none_or(|only| only == set_id) && original.map_or(self.has(file), |id| !is_elsewhere(id)) {
                let mut table: Table = parse_toml(self.text(file)).map_err(|error| blame(file, error))?;
                changes.iter().for_each(|change| set(&mut table, &change.keys, &change.value));
                self.replace(file, table.to_string());
            }
        }
        Ok(())
    }
}

impl Change {
    fn blame(&self, error: &RulebookError) -> RulebookError {
        blame_input(&self.path.display().to_string(), "", InputError::on_line(self.line, error.cause()))
    }
}

fn toml_files(folder: &Path, depth: u32, is_top: bool) -> Result<Vec<PathBuf>, RulebookError> {
    let entries = std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| blame(&folder.display().to_string(), error))?;
    paths.retain(|path| !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')));
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() && depth > 0 {
            let is_set =
                SETS.iter().any(|(set, _)| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(set)));
            files.extend(toml_files(&path, depth - u32::from(!(is_set && is_top)), false)?);
        } else if path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            files.push(path);
        }
    }
    Ok(files)
}

fn read(
    path: Arc<Path>,
    text: &str,
    set: Option<&'static str>,
    source: &str,
    changes: &mut Vec<Change>,
) -> Result<(), InputError> {
    let values: Table = parse_toml(text)?;
    let places = DeTable::parse(text).map_err(InputError::new)?;
    let mut found = Vec::new();
    leaves(&values, places.get_ref(), &[], &mut found);
    found.sort_by_key(|(offset, ..)| *offset);
    for (offset, keys, value) in found {
        let cause = if changes.len() == MAX_VALUES {
            format!("a mod changes at most {MAX_VALUES} values")
        } else if keys[0] != "version" && ALWAYS_CURRENT.contains(&&*keys[0]) {
            format!("a mod cannot change `{}`", keys[0])
        } else if value.as_float().is_some_and(|number| !number.is_finite()) {
            format!("{value} is not a finite number")
        } else {
            let line = InputError::at(text, offset, "").line().unwrap_or(1);
            changes.push(Change { path: path.clone(), set, source: source.into(), line, keys, value: value.clone() });
            continue;
        };
        return Err(InputError::at(text, offset, cause));
    }
    Ok(())
}

/// Every value that is not a table with keys of its own: the offset of its key, the keys that lead to it, and itself.
fn leaves<'a>(values: &'a Table, places: &DeTable, above: &[String], found: &mut Vec<(usize, Vec<String>, &'a Value)>) {
    for (key, place) in places {
        let Some(value) = values.get(&**key.get_ref()) else { continue };
        let keys = [above, &[key.get_ref().to_string()]].concat();
        match (value.as_table(), place.get_ref().as_table()) {
            (Some(values), Some(places)) if !values.is_empty() => leaves(values, places, &keys, found),
            _ => found.push((key.span().start, keys, value)),
        }
    }
}

fn set(table: &mut Table, keys: &[String], value: &Value) {
    let [key, rest @ ..] = keys else { return };
    // Ids match in any letter case, so that `[class.Medic]` changes the medic.
    let is_id = |known: &&String| known.eq_ignore_ascii_case(key);
    let key = table.keys().find(is_id).unwrap_or(key).clone();
    let slot = table.entry(key).or_insert_with(|| Table::new().into());
    match (&mut *slot, value) {
        (Value::Table(inner), _) if !rest.is_empty() => set(inner, rest, value),
        (Value::Table(_), Value::Table(_)) => {}
        _ if rest.is_empty() => *slot = value.clone(),
        // A table where a plain value belongs, which the rulebook then refuses.
        _ => *slot = Table::new().into(),
    }
}
