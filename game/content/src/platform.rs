//! What stands in for the disk and for threads in a browser. Until a page says otherwise, the game has the real ones.

use crate::{home::player_folders, memory::Memory};
use bocage_rules::{Disk, Storage};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

/// Takes each piece of a worker's news, or why there will be no more.
pub type Listener = Box<dyn Fn(Result<Vec<u8>, String>)>;

pub struct Browser {
    /// The game's own files, under `assets`.
    pub installed: Memory,
    /// The user's.
    pub kept: Arc<dyn Storage>,
    /// Starts a job by its name. Dropping what this gives stops it.
    pub start_worker: fn(&str, Vec<u8>, Listener) -> Box<dyn Send>,
}

static BROWSER: OnceLock<Browser> = OnceLock::new();

impl Browser {
    /// It must come before any file is read.
    pub fn take_over(self) {
        BROWSER.get_or_init(|| self);
    }

    /// A file that is fetched after the menu shows is empty until then.
    pub fn is_yet_to_come(&self, file: &Path) -> bool {
        self.installed.read(file, 1).is_ok_and(|start| start.is_empty())
    }
}

pub fn browser() -> Option<&'static Browser> {
    BROWSER.get()
}

/// Where the game's own files and the mods' are read from.
pub fn installed() -> &'static dyn Storage {
    browser().map_or(&Disk, |browser| &browser.installed)
}

/// Where the user's files are kept, with the folders for settings and for the rest.
pub(crate) fn kept() -> Result<(Arc<dyn Storage>, [PathBuf; 2]), String> {
    Ok(match browser() {
        Some(browser) => (browser.kept.clone(), Default::default()),
        None => (Arc::new(Disk), player_folders().map(|own| [own.config, own.data])?),
    })
}
