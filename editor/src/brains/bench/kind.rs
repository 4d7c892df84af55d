//! The two kinds of brain.

use bocage_ai::SoldierBrain;
use bocage_level::life::LifeBrain;
use bocage_utility::{Property, edit::Folder};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Soldier,
    RealTime,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Soldier, Self::RealTime];

    pub fn heading(self) -> &'static str {
        ["Soldiers", "Real time"][self as usize]
    }

    pub fn brains(self, root: &Path) -> Folder {
        Folder::new(root.join(self.subfolder()))
    }

    pub fn templates(self, root: &Path) -> Folder {
        Folder::new(root.join(self.subfolder()).join("templates"))
    }

    /// The text of a new brain, which already does something sensible.
    pub fn starter(self) -> &'static str {
        [include_str!("soldier.toml"), include_str!("real-time.toml")][self as usize]
    }

    /// What the game and its plugins let it read.
    pub fn properties(self) -> Vec<Property> {
        // A faulty registration is reported with each brain's problems.
        [SoldierBrain::properties, LifeBrain::properties][self as usize]().unwrap_or_default()
    }

    fn subfolder(self) -> &'static str {
        ["", LifeBrain::FOLDER][self as usize]
    }
}
