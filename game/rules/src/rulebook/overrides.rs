//! A mod's changes to the rule tables and to the plugins' numbers.

use super::{
    Rulebook, RulebookError,
    error::{blame, blame_input},
    sources::{ALWAYS_CURRENT, manifest_file},
};
use crate::{InputError, UnknownName, parse_toml, read_typed_file};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};
use toml::{Table, Value, de::DeTable};

/// Bounds the search for the value at fault.
const MAX_VALUES: usize = 1000;

/// One value of a mod's file.
struct Change {
    path: Arc<Path>,
    /// The name of the rulebook's file that it changes.
    source: String,
    line: usize,
    keys: Vec<String>,
    value: Value,
}

impl Rulebook {
    /// This rulebook with the values in a folder laid over its own. The folder may hold any part of
    /// `rules.toml`, `classes.toml` and `items.toml`, and of a plugin's `ID/action.toml`,
    /// `ID/status.toml` or `ID/zone.toml`. A status or zone goes by its own id, or by that of the action
    /// that it comes with. A folder that does not exist changes nothing.
    pub fn with_overrides(self: &Arc<Self>, folder: &Path) -> Result<Arc<Self>, RulebookError> {
        self.with_override_files(folder, &Self::override_files(folder)?)
    }

    /// The files that [`Self::with_overrides`] reads.
    pub fn override_files(folder: &Path) -> Result<Vec<PathBuf>, RulebookError> {
        if folder.exists() { toml_files(folder, 1) } else { Ok(Vec::new()) }
    }

    /// As [`Self::with_overrides`], with only some of the folder's files.
    pub fn with_override_files(self: &Arc<Self>, folder: &Path, files: &[PathBuf]) -> Result<Arc<Self>, RulebookError> {
        let mut changes = Vec::new();
        for path in files {
            let culprit = path.display().to_string();
            let parts = path.strip_prefix(folder).into_iter().flatten().map(|part| part.to_string_lossy());
            let name = parts.collect::<Vec<_>>().join("/").to_lowercase();
            let source = self.source_named(&name).map_err(|cause| blame(&culprit, cause))?;
            read(path.as_path().into(), &source, &mut changes).map_err(|error| blame_input(&culprit, "", error))?;
        }
        if changes.is_empty() {
            return Ok(self.clone());
        }
        self.changed(changes.iter()).map_err(|error| self.trace(error, &changes))
    }

    /// The rulebook's file that a mod's file changes.
    fn source_named(&self, name: &str) -> Result<String, String> {
        if self.sources.files().any(|file| file == name) {
            return Ok(name.into());
        }
        let (id, file) = name.split_once('/').unwrap_or_default();
        let source = self.action(id).ok().map(|action| action.source());
        let fellows =
            self.registrations.iter().filter(|it| Some(it.source) == source && format!("{}.toml", it.kind()) == file);
        match &fellows.map(manifest_file).collect::<Vec<_>>()[..] {
            [] => Err(UnknownName::new("file", name, self.sources.files()).to_string()),
            [only] => Ok(only.clone()),
            several => Err(format!("`{id}` comes with several; call the file `{}`", several.join("` or `"))),
        }
    }

    fn changed<'a>(&self, changes: impl Iterator<Item = &'a Change>) -> Result<Arc<Self>, RulebookError> {
        let (mut sources, changes) = (self.sources.clone(), changes.collect::<Vec<_>>());
        for changes in changes.chunk_by(|a, b| a.source == b.source) {
            let file = &changes[0].source;
            let mut table: Table = parse_toml(sources.text(file)).map_err(|error| blame(file, error))?;
            changes.iter().for_each(|change| set(&mut table, &change.keys, &change.value));
            sources.replace(file, table.to_string());
        }
        Self::build(self.registrations.clone(), sources)
    }

    /// Values may be sound only together, so the one at fault is found by leaving each out in turn.
    fn trace(&self, error: RulebookError, changes: &[Change]) -> RulebookError {
        let mut suspect = None;
        for change in changes {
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

impl Change {
    fn blame(&self, error: &RulebookError) -> RulebookError {
        blame_input(&self.path.display().to_string(), "", InputError::on_line(self.line, error.cause()))
    }
}

fn toml_files(folder: &Path, depth: u32) -> Result<Vec<PathBuf>, RulebookError> {
    let entries = std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| blame(&folder.display().to_string(), error))?;
    paths.retain(|path| !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')));
    paths.sort();
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() && depth > 0 {
            files.extend(toml_files(&path, depth - 1)?);
        } else if path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            files.push(path);
        }
    }
    Ok(files)
}

fn read(path: Arc<Path>, source: &str, changes: &mut Vec<Change>) -> Result<(), InputError> {
    let text = read_typed_file(&path)?;
    let values: Table = parse_toml(&text)?;
    let places = DeTable::parse(&text).map_err(InputError::new)?;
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
            let line = InputError::at(&text, offset, "").line().unwrap_or(1);
            changes.push(Change { path: path.clone(), source: source.into(), line, keys, value: value.clone() });
            continue;
        };
        return Err(InputError::at(&text, offset, cause));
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
