//! Levels: Fyrox scenes whose scripts say what the rules should see.

pub(crate) mod dress;
mod prefabs;
mod read;
mod scripts;
mod write;

pub use scripts::GamePlugin;

use crate::assets::{self, Assets};
use bocage_rules::{Layout, Name, UnknownName};
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

const MAX_LEVEL_BYTES: u64 = 256 << 20;

/// Why a level could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct LevelError(String);

/// Reads and writes levels, with no window.
pub struct Levels {
    pub(crate) assets: Assets,
}

impl Levels {
    /// Finds the game's prefabs and models.
    pub fn open() -> Result<Self, LevelError> {
        assets::start_engine(Default::default()).map(|(_, assets)| Self { assets }).map_err(LevelError)
    }

    /// The ids of the missions that come with the game, sorted.
    pub fn mission_ids() -> Vec<String> {
        let files = std::fs::read_dir(levels_folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut ids: Vec<_> = files.filter(|file| is_level(file)).map(|file| id_of(&file)).collect();
        ids.sort();
        ids
    }

    /// Whether an argument is the id of a mission, in any letter case, or the path of an `.rgs` file.
    pub fn names_a_level(argument: &Path) -> bool {
        locate(argument).is_ok()
    }

    /// The layout of a mission, given its id or the path of an `.rgs` file.
    pub fn load(&self, mission: &Path) -> Result<Layout, LevelError> {
        let path = locate(mission).map_err(|unknown| LevelError(unknown.to_string()))?;
        let mut layout = self.read(&path).map_err(|cause| in_file(mission, cause))?;
        layout.mission.id = id_of(&path);
        Ok(layout)
    }

    /// Writes a layout as a scene. Props with no look of their own are given one.
    pub fn save(&self, layout: &Layout, path: &Path) -> Result<(), LevelError> {
        let saved = write::scene(&self.assets, layout).and_then(|mut scene| write::save(&mut scene, path));
        saved.map_err(|cause| in_file(path, cause))
    }

    /// For the art build: writes the prefabs, and the `.meta` files, that the assets folder lacks.
    #[doc(hidden)]
    pub fn make_missing_prefabs(&self) -> Result<(), LevelError> {
        prefabs::make_missing(&self.assets, include_str!("../../../../assets/source/prefabs.toml")).map_err(LevelError)
    }

    fn read(&self, path: &Path) -> Result<Layout, String> {
        let mut bytes = Vec::new();
        let file = File::open(path).and_then(|file| file.take(MAX_LEVEL_BYTES + 1).read_to_end(&mut bytes));
        if file.map_err(|error| error.to_string())? as u64 > MAX_LEVEL_BYTES {
            return Err(format!("the file is over the limit of {} MiB", MAX_LEVEL_BYTES >> 20));
        }
        read::layout(&self.assets, &mut read::scene(&self.assets, &bytes)?)
    }
}

fn in_file(path: &Path, cause: String) -> LevelError {
    LevelError(format!("{}: {cause}", path.display()))
}

fn levels_folder() -> PathBuf {
    assets::root().join("assets/levels")
}

fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rgs"))
}

fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn locate(mission: &Path) -> Result<PathBuf, UnknownName> {
    if is_level(mission) {
        return Ok(mission.to_owned());
    }
    let (name, ids) = (Name::from(&*mission.to_string_lossy()), Levels::mission_ids());
    let found = ids.iter().find(|id| name == *id.to_lowercase()).map(|id| levels_folder().join(format!("{id}.rgs")));
    found.ok_or_else(|| UnknownName::new("mission", &name, ids.iter().map(String::as_str)))
}
