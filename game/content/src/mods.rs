//! The folders under `mods` in the player's data folder. They are read once, as the program starts.

use crate::{folders, home};
use bocage_ai::{check_brain_file, use_brain_folders};
use bocage_rules::{Rulebook, RulebookError};
use std::{
    path::PathBuf,
    sync::{Arc, LazyLock},
};

pub const LEVELS: &str = "levels";
pub const BRAINS: &str = "brains";
const RULES: &str = "rules";

pub struct Mod {
    pub name: String,
    pub folder: PathBuf,
}

struct Mods {
    rules: Arc<Rulebook>,
    sound: Vec<Mod>,
    faults: Vec<String>,
}

static MODS: LazyLock<Result<Mods, RulebookError>> = LazyLock::new(read_all);

/// The game's rules, with the overrides of the player's mods. From the first call on, their brains go by name too.
pub fn rules() -> Result<Arc<Rulebook>, RulebookError> {
    MODS.as_ref().map(|mods| mods.rules.clone()).map_err(Clone::clone)
}

/// For each mod that was skipped, its name and what is wrong with it.
pub fn skipped_mods() -> &'static [String] {
    MODS.as_ref().map_or(&[], |mods| &mods.faults)
}

pub fn installed() -> &'static [Mod] {
    MODS.as_ref().map_or(&[], |mods| &mods.sound)
}

/// The folder that holds the player's mods.
pub fn folder() -> Option<PathBuf> {
    home::player_folders().ok().map(|own| own.data_dir().join("mods"))
}

fn read_all() -> Result<Mods, RulebookError> {
    let mut mods = Mods { rules: Rulebook::standard()?, sound: Vec::new(), faults: Vec::new() };
    for folder in folder().iter().flat_map(|folder| folders::entries_of(folder)) {
        let found = Mod { name: folder.file_name().unwrap_or_default().to_string_lossy().into_owned(), folder };
        if found.name.starts_with('.') || !found.folder.is_dir() {
            continue;
        }
        match found.applied_to(&mods.rules) {
            Ok(rules) => {
                mods.rules = rules;
                mods.sound.push(found);
            }
            Err(cause) => mods.faults.push(format!("`{}`: {cause}", found.name)),
        }
    }
    let brains = mods.sound.iter().filter_map(|of| of.part(BRAINS));
    use_brain_folders(mods.rules.clone(), [home::root().join("assets/brains")].into_iter().chain(brains).collect());
    Ok(mods)
}

impl Mod {
    /// One of its folders, in whatever letter case it was typed.
    pub fn part(&self, name: &str) -> Option<PathBuf> {
        let named = |entry: &PathBuf| entry.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        folders::entries_of(&self.folder).into_iter().find(named)
    }

    /// Some rules with its overrides, if those and its brains are sound.
    fn applied_to(&self, rules: &Arc<Rulebook>) -> Result<Arc<Rulebook>, String> {
        if [LEVELS, BRAINS, RULES, "models"].iter().all(|name| self.part(name).is_none()) {
            return Err(format!("it holds no `{LEVELS}`, `{BRAINS}`, `{RULES}` or `models` folder"));
        }
        let overridden = self.part(RULES).map_or_else(|| Ok(rules.clone()), |folder| rules.with_overrides(&folder));
        let rules = overridden.map_err(|error| error.to_string())?;
        for brain in self.part(BRAINS).iter().flat_map(|folder| folders::files_in(folder, "toml")) {
            check_brain_file(&brain, &rules).map_err(|error| error.to_string())?;
        }
        Ok(rules)
    }
}
