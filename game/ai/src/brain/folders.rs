//! Folders whose brains go by name, as the shipped ones do.

use super::{BrainError, shipped::shipped_brains};
use bocage_rules::{Name, Rulebook, RulebookError, printable};
use bocage_utility::edit::Folder;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, PoisonError, RwLock},
};

static FOLDERS: RwLock<Option<(Arc<Rulebook>, &[PathBuf])>> = RwLock::new(None);

/// Lets a name find `NAME.toml` in the first of these folders that has it, ahead of the built-in
/// brains. A file's actions and classes are then checked against these rules. Only the first call counts.
///
/// The first folder is the game's. Each other lies in a mod's folder, whose levels find it before the rest.
pub fn use_brain_folders(rules: Arc<Rulebook>, folders: Vec<PathBuf>) {
    FOLDERS.write().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(|| (rules, folders.leak()));
}

/// As [`use_brain_folders`], in place of any earlier call, for when the player turns a mod on or off.
#[doc(hidden)]
pub fn replace_brain_folders(rules: Arc<Rulebook>, folders: Vec<PathBuf>) {
    *FOLDERS.write().unwrap_or_else(PoisonError::into_inner) = Some((rules, folders.leak()));
}

/// The name of every brain, shipped or in a folder, sorted.
pub fn brain_names() -> Vec<String> {
    let in_folders = folders().iter().flat_map(|folder| files(folder)).map(|(name, _)| name.to_string());
    in_folders.chain(shipped_brains().map(String::from)).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The file in the brain folders that a name stands for. `MOD/NAME` is the brain of that mod.
pub fn brain_file(name: &str) -> Option<PathBuf> {
    match name.split_once('/') {
        Some((of, name)) => file_in(folder_of(of)?, name),
        None => folders().iter().find_map(|folder| file_in(folder, name)),
    }
}

/// What a brain's name means in a mission: `MOD/NAME`, if the mission's own mod has that brain. A mission
/// whose mod is gone must not take another mod's brain for its own.
pub(super) fn name_in(mission: &str, name: &str) -> Result<String, BrainError> {
    let is_the_games =
        || shipped_brains().any(|it| it == name) || folders().first().is_some_and(|it| file_in(it, name).is_some());
    let Some((of, _)) = mission.split_once('/').filter(|_| !is_the_games()) else { return Ok(name.into()) };
    match folder_of(of) {
        Some(folder) if file_in(folder, name).is_some() => Ok(format!("{of}/{name}")),
        None if !folders().is_empty() => Err(BrainError(format!("the mod `{}` is not installed", printable(of)))),
        _ => Ok(name.into()),
    }
}

pub(super) fn rules() -> Result<Arc<Rulebook>, RulebookError> {
    in_use().map_or_else(Rulebook::standard, |(rules, _)| Ok(rules))
}

fn folders() -> &'static [PathBuf] {
    in_use().map_or(&[], |(_, folders)| folders)
}

fn in_use() -> Option<(Arc<Rulebook>, &'static [PathBuf])> {
    FOLDERS.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Two mods' names may differ only in letter case, so an exact match comes first.
fn folder_of(of: &str) -> Option<&'static PathBuf> {
    let mods = || {
        folders().iter().skip(1).filter_map(|folder| Some((folder.parent()?.file_name()?.to_string_lossy(), folder)))
    };
    let alike = || mods().find(|(name, _)| Name::from(&**name).eq(&Name::from(of)));
    mods().find(|(name, _)| name == of).or_else(alike).map(|(_, folder)| folder)
}

fn file_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let name = Name::from(name);
    files(folder).find(|(own, _)| *own == name).map(|(_, file)| file)
}

fn files(folder: &Path) -> impl Iterator<Item = (Name, PathBuf)> {
    Folder::new(folder).files().into_iter().filter_map(|file| Some((file.file_stem()?.to_str()?.into(), file)))
}
