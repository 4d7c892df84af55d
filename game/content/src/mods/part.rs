//! One mod, and the folders that it is made of.

use crate::{art::Kind, folders};
use std::path::{Path, PathBuf};

pub const LEVELS: &str = "levels";
pub const CAMPAIGNS: &str = "campaigns";
pub const BRAINS: &str = "brains";
/// The real-time brains' folder, within that of the soldiers' brains.
pub const LIFE: &str = "life";
pub(super) const RULES: &str = "rules";
pub(super) const TEXTS: &str = "texts";
pub(super) const PARTS: [&str; 9] = [
    LEVELS,
    BRAINS,
    RULES,
    TEXTS,
    Kind::Model.folder(),
    Kind::Portrait.folder(),
    Kind::Icon.folder(),
    Kind::Sound.folder(),
    CAMPAIGNS,
];

#[derive(Clone)]
pub struct Mod {
    pub name: String,
    pub folder: PathBuf,
}

impl Mod {
    pub(super) fn at(folder: &Path) -> Self {
        Self { name: folder.file_name().unwrap_or_default().to_string_lossy().into(), folder: folder.into() }
    }

    /// One of its folders, in whatever letter case it was typed.
    pub fn part(&self, name: &str) -> Option<PathBuf> {
        folder_in(&self.folder, name)
    }

    /// The folder of its real-time brains.
    pub fn life(&self) -> Option<PathBuf> {
        folder_in(&self.part(BRAINS)?, LIFE)
    }

    pub(super) fn has_parts(&self) -> bool {
        PARTS.iter().any(|name| self.part(name).is_some())
    }
}

fn folder_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let named = |entry: &PathBuf| entry.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    folders::entries_of(folder).into_iter().find(|entry| named(entry) && entry.is_dir())
}
