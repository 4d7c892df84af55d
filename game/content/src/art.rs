//! The one lookup for the pictures, sounds and models that mods and plugins bring, by name.

use crate::mods;
use bocage_rules::{Asset, Name};
use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

/// A kind of art. Each has a folder of a mod, and one format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    Icon,
    Portrait,
    Model,
    Sound,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Icon, Self::Portrait, Self::Model, Self::Sound];

    pub const fn folder(self) -> &'static str {
        ["icons", "portraits", "models", "sounds"][self as usize]
    }

    pub const fn extension(self) -> &'static str {
        ["png", "png", "glb", "ogg"][self as usize]
    }
}

/// A file of art. One that has been written to since is another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Art(Source);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Mod(Arc<Path>, Option<SystemTime>),
    /// The name of a plugin's [`Asset`].
    Plugin(String),
}

/// The art of a name: that of the last mod that has it, or else a plugin's. The name is never used as a path.
pub fn find(kind: Kind, name: &str) -> Option<Art> {
    let name = Name::from(name);
    mods::art(kind, &name).or_else(|| {
        let file = format!("{name}.{}", kind.extension());
        Asset::find(&file).map(|_| Art(Source::Plugin(file)))
    })
}

impl Art {
    pub(crate) fn on_disk(file: &Path) -> Self {
        Self(Source::Mod(file.into(), file.metadata().and_then(|about| about.modified()).ok()))
    }

    /// Where it lies, unless a plugin carries it.
    pub fn path(&self) -> Option<PathBuf> {
        match &self.0 {
            Source::Mod(file, _) => Some(file.to_path_buf()),
            Source::Plugin(_) => None,
        }
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        match &self.0 {
            Source::Mod(file, _) => fs::read(file),
            Source::Plugin(file) => Ok(Asset::find(file).ok_or(io::ErrorKind::NotFound)?.to_vec()),
        }
    }
}

/// Its path, or its name within a plugin.
impl fmt::Display for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Mod(file, _) => file.display().fmt(f),
            Source::Plugin(file) => file.fmt(f),
        }
    }
}
