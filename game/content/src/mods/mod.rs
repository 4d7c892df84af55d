//! The folders under `mods` in the player's data folder. They are read once, as the program starts.

mod part;
#[cfg(test)]
mod tests;
mod unread;

pub use part::{BRAINS, LEVELS, LIFE, Mod};

use crate::{folders, home};
use bocage_ai::{check_brain_file, use_brain_folders};
use bocage_rules::{Rulebook, RulebookError, printable};
use part::{MODELS, RULES};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock, OnceLock},
};

struct Mods {
    rules: Arc<Rulebook>,
    sound: Vec<Mod>,
    faults: Vec<String>,
    unread: Vec<String>,
}

static MODS: LazyLock<Result<Mods, RulebookError>> = LazyLock::new(read_all);
static EDITED: OnceLock<String> = OnceLock::new();

/// The game's rules, with the overrides of the player's mods. From the first call on, their brains go by name too.
pub fn rules() -> Result<Arc<Rulebook>, RulebookError> {
    MODS.as_ref().map(|mods| mods.rules.clone()).map_err(Clone::clone)
}

/// For each mod that was skipped, its name and what is wrong with it.
pub fn skipped_mods() -> &'static [String] {
    MODS.as_ref().map_or(&[], |mods| &mods.faults)
}

/// For each file among the mods that the game does not read, its path and what to do about it.
pub fn unread_mod_files() -> &'static [String] {
    MODS.as_ref().map_or(&[], |mods| &mods.unread)
}

/// The installed mod that a file lies in.
pub fn holding(file: &Path) -> Option<&'static Mod> {
    let folder = std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?;
    installed().iter().find(|of| of.folder.canonicalize().is_ok_and(|own| folder.starts_with(own)))
}

/// Puts the brains of the mod that is being edited ahead of other mods'. It must come before the mods are read.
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

pub fn installed() -> &'static [Mod] {
    MODS.as_ref().map_or(&[], |mods| &mods.sound)
}

/// The folder that holds the player's mods.
pub fn folder() -> Option<PathBuf> {
    home::player_folders().ok().map(|own| own.data_dir().join("mods"))
}

fn read_all() -> Result<Mods, RulebookError> {
    let own_brains = home::root().join("assets").join(BRAINS);
    let mods = read(&folder().map(|folder| folders::entries_of(&folder)).unwrap_or_default(), &own_brains)?;
    // A mod with no brains is listed too, so that its levels are known to be installed.
    let brains =
        own_first(&mods.sound, "").into_iter().map(|of| of.part(BRAINS).unwrap_or_else(|| of.folder.join(BRAINS)));
    use_brain_folders(mods.rules.clone(), [own_brains].into_iter().chain(brains).collect());
    Ok(mods)
}

fn read(entries: &[PathBuf], own_brains: &Path) -> Result<Mods, RulebookError> {
    let mut mods = Mods { rules: Rulebook::standard()?, sound: Vec::new(), faults: Vec::new(), unread: Vec::new() };
    for entry in entries.iter().filter(|entry| !unread::is_litter(entry)) {
        let found = Mod { name: entry.file_name().unwrap_or_default().to_string_lossy().into(), folder: entry.clone() };
        if !entry.is_dir() {
            mods.unread.extend(unread::loose(entry));
            continue;
        }
        match apply(&found, &mods.rules) {
            Ok(rules) => {
                mods.rules = rules;
                mods.unread.extend(unread::within(&found, own_brains));
                mods.sound.push(found);
            }
            Err(cause) => mods.faults.push(format!("`{}`: {cause}", printable(&found.name))),
        }
    }
    Ok(mods)
}

/// Some rules with a mod's overrides, if those and its brains are sound.
fn apply(found: &Mod, rules: &Arc<Rulebook>) -> Result<Arc<Rulebook>, String> {
    if !found.has_parts() {
        let advice = unread::misplaced(found).map(|advice| format!("; {advice}")).unwrap_or_default();
        return Err(format!("it holds no `{LEVELS}`, `{BRAINS}`, `{RULES}` or `{MODELS}` folder{advice}"));
    }
    let overridden = found.part(RULES).map_or_else(|| Ok(rules.clone()), |folder| rules.with_overrides(&folder));
    let rules = overridden.map_err(|error| printable(&error.to_string()).into_owned())?;
    for brain in found.part(BRAINS).iter().flat_map(|folder| folders::files_in(folder, "toml")) {
        check_brain_file(&brain, &rules).map_err(|error| error.to_string())?;
    }
    Ok(rules)
}
