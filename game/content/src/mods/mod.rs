//! The folders under `mods` in the player's data folder. They are read as the program starts, and when the player asks.

mod art_files;
mod brings;
mod listing;
mod part;
mod shelf;
#[cfg(test)]
mod tests;
mod text_files;
mod unread;

pub use listing::Listing;
pub use part::{BRAINS, CAMPAIGNS, LEVELS, LIFE, Mod};
pub use shelf::Mods;

use crate::{
    art::{Art, Kind},
    home,
    user::UserFiles,
};
use bocage_ai::{replace_brain_folders, use_brain_folders};
use bocage_rules::{Name, Rulebook, RulebookError};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

static CURRENT: Mutex<Option<&'static Mods>> = Mutex::new(None);
static EDITED: OnceLock<String> = OnceLock::new();

/// The mods that the program now goes by. The first call reads the player's.
pub fn current() -> Result<&'static Mods, RulebookError> {
    let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(mods) = *current {
        return Ok(mods);
    }
    let mut off = UserFiles::mods_off();
    off.retain(|name| EDITED.get().is_none_or(|edited| name.ne(&Name::from(edited.as_str()))));
    Ok(current.insert(publish(Mods::read(folder().as_deref(), &off)?, use_brain_folders)))
}

/// Has the program go by other mods from now on.
pub fn switch_to(mods: Mods) -> &'static Mods {
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner).insert(publish(mods, replace_brain_folders))
}

fn publish(mods: Mods, use_brains: fn(Arc<Rulebook>, Vec<PathBuf>)) -> &'static Mods {
    // A mod with no brains is listed too, so that its levels are known to be installed.
    let brains =
        own_first(&mods.in_use, "").into_iter().map(|of| of.part(BRAINS).unwrap_or_else(|| of.folder.join(BRAINS)));
    use_brains(mods.rules().clone(), [shelf::own_brains()].into_iter().chain(brains).collect());
    // `skipped_mods` has promised its callers a list that lasts. What is kept is small: no art is in it.
    Box::leak(Box::new(mods))
}

/// The game's rules, with the overrides of the player's mods. From the first call on, their brains go by name too.
pub fn rules() -> Result<Arc<Rulebook>, RulebookError> {
    current().map(|mods| mods.rules().clone())
}

/// For each mod that was skipped, its name and what is wrong with it.
pub fn skipped_mods() -> &'static [String] {
    current().map_or(&[], |mods| &mods.skipped)
}

/// For each file among the mods that the game does not read, its path and what to do about it.
pub fn unread_mod_files() -> &'static [String] {
    current().map_or(&[], |mods| &mods.unread)
}

/// The installed mod that a file lies in.
pub fn holding(file: &Path) -> Option<&'static Mod> {
    let folder = std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?;
    installed().iter().find(|of| of.folder.canonicalize().is_ok_and(|own| folder.starts_with(own)))
}

/// Turns on the mod that is being edited, and puts its brains ahead of other mods'. It must come before the mods are read.
pub fn edit(name: &str) {
    EDITED.get_or_init(|| name.into());
}

/// The installed mods in the order that a brain is sought in them: a mission's own mod, or the edited one, first.
pub fn in_brain_order(mission: &str) -> Vec<&'static Mod> {
    own_first(installed(), mission)
}

fn own_first<'a>(mods: &'a [Mod], mission: &str) -> Vec<&'a Mod> {
    let own = mission.split_once('/').map(|(name, _)| name).or(EDITED.get().map(String::as_str));
    let mut mods: Vec<_> = mods.iter().collect();
    mods.sort_by_key(|of| Some(&*of.name) != own);
    mods
}

/// The mods that are on and sound.
pub fn installed() -> &'static [Mod] {
    current().map_or(&[], |mods| &mods.in_use)
}

/// The folder that holds the player's mods.
pub fn folder() -> Option<PathBuf> {
    home::player_folders().ok().map(|own| own.data.join("mods"))
}

pub(crate) fn art(kind: Kind, name: &Name) -> Option<Art> {
    current().ok()?.art(kind, name).cloned()
}
