//! Folders whose brains go by name, as the shipped ones do.

use super::shipped_brains;
use bocage_rules::{Name, Rulebook, RulebookError};
use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

static FOLDERS: OnceLock<(Arc<Rulebook>, Vec<PathBuf>)> = OnceLock::new();

/// Lets a name find `NAME.toml` in the first of these folders that has it, ahead of the built-in
/// brains. A file's actions and classes are then checked against these rules. Only the first call counts.
pub fn use_brain_folders(rules: Arc<Rulebook>, folders: Vec<PathBuf>) {
    FOLDERS.get_or_init(|| (rules, folders));
}

/// The name of every brain, shipped or in a folder, sorted.
pub fn brain_names() -> Vec<String> {
    let names = files().map(|(name, _)| name.to_string()).chain(shipped_brains().map(String::from));
    names.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The file in the brain folders that a name stands for.
pub fn brain_file(name: &str) -> Option<PathBuf> {
    let name = Name::from(name);
    files().find(|(own, _)| *own == name).map(|(_, file)| file)
}

pub(super) fn rules() -> Result<Arc<Rulebook>, RulebookError> {
    FOLDERS.get().map_or_else(Rulebook::standard, |(rules, _)| Ok(rules.clone()))
}

fn files() -> impl Iterator<Item = (Name, PathBuf)> {
    let folders = FOLDERS.get().into_iter().flat_map(|(_, folders)| folders);
    let files = folders.flat_map(|folder| folder.read_dir()).flatten().flatten().map(|entry| entry.path());
    files.filter(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))).filter_map(
        |file| {
            let name = file.file_stem()?.to_str().filter(|name| !name.starts_with('.'))?;
            Some((name.into(), file))
        },
    )
}
