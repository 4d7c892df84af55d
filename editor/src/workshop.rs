//! The folder that the editor works in, since Fyrox opens nothing outside it.

use anyhow::{Context, Error, Result, ensure};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

/// What an installed editor edits unless it is told.
const USUAL_MOD: &str = "my-mod";
/// The parts of the game's assets that a mod's levels are built from.
const BORROWED: [&str; 3] = ["models", "prefabs", "sounds"];
/// Hidden, and outside any mod, so that nothing in it is played or given away.
const RECOVERY: &str = ".recovery";

/// Where new levels and brains go, from the working directory.
#[derive(Clone)]
pub struct Workshop {
    pub levels: PathBuf,
    pub brains: PathBuf,
    /// Where copies of unsaved work go.
    pub recovery: PathBuf,
    /// Where selections that are saved to the palette go. They are the designer's, and no part of a mod.
    pub palette: PathBuf,
    pub mod_name: Option<String>,
}

impl Workshop {
    /// Changes directory: to the player's data folder for a mod, and otherwise to the checkout.
    pub fn enter(mod_name: Option<&str>) -> Result<Self> {
        bocage_content::check_root().map_err(Error::msg)?;
        let Some(name) = mod_name.or(bocage_content::is_installed().then_some(USUAL_MOD)) else {
            env::set_current_dir(bocage_content::root())?;
            return Ok(Self::in_folder(Path::new("assets"), None));
        };
        ensure!(is_plain(name), "`{name}` cannot name a mod; use letters, digits, spaces, `-` and `_`");
        bocage_content::mods::edit(name);
        let folders = bocage_content::player_folders().map_err(Error::msg)?;
        let (data, workshop) = (&folders.data, Self::in_folder(&Path::new("mods").join(name), Some(name)));
        let is_there = data.join("mods").join(name).is_dir();
        ensure!(
            is_there || is_portable(name),
            "Windows cannot have a folder called `{name}`; give the mod another name"
        );
        let prepare = || {
            [&workshop.levels, &workshop.brains].iter().try_for_each(|part| fs::create_dir_all(data.join(part)))?;
            let assets = BORROWED.map(|part| Path::new("assets").join(part));
            assets.iter().try_for_each(|part| mirror(&bocage_content::root().join(part), &data.join(part)))?;
            env::set_current_dir(data)
        };
        prepare().with_context(|| data.display().to_string())?;
        Ok(workshop)
    }

    /// Fyrox knows the files under the folder that holds this one.
    pub fn registry(&self) -> &'static str {
        if self.mod_name.is_some() { "./resources.registry" } else { "assets/resources.registry" }
    }

    fn in_folder(folder: &Path, mod_name: Option<&str>) -> Self {
        Self {
            levels: folder.join("levels"),
            brains: folder.join("brains"),
            recovery: Path::new(RECOVERY).join(mod_name.unwrap_or_default()),
            palette: if mod_name.is_some() { "palette".into() } else { folder.join("palette") },
            mod_name: mod_name.map(String::from),
        }
    }
}

/// The editor's paths start from the working directory, and the game's from the root.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn is_plain(name: &str) -> bool {
    !name.trim().is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter))
}

/// Windows drops a space at the end of a name.
fn is_portable(name: &str) -> bool {
    !bocage_utility::is_device_name(name) && !name.ends_with(' ')
}

fn mirror(from: &Path, to: &Path) -> std::io::Result<()> {
    if !from.is_dir() {
        return bocage_content::refresh(to, &fs::read(from)?);
    }
    fs::read_dir(from)?.try_for_each(|entry| entry.and_then(|it| mirror(&it.path(), &to.join(it.file_name()))))
}

#[cfg(test)]
#[test]
fn a_mods_name_is_never_a_path() {
    assert_eq!(
        ["Été 44", "a_b-c", "..", "a/b", "/etc", ".hidden", " "].map(is_plain),
        [true, true, false, false, false, false, false]
    );
    assert_eq!(["convoy", "com", "com10"].map(is_portable), [true; 3]);
    assert_eq!(["Con", "AUX", "nul", "com1", "LPT²", "mine "].map(is_portable), [false; 6]);
}
