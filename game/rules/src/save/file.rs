//! Reads a save's file, and replaces it so that no failure loses what was there.

use super::{
    Disk, MAX_SAVE_BYTES, SaveError, Storage,
    envelope::{self, MAGIC},
};
use std::{
    io,
    path::{Path, PathBuf},
};

/// Whether a file begins as a save does, sound or not.
pub fn is_save(path: &Path) -> bool {
    Disk.read(path, MAGIC.len() as u64).is_ok_and(|start| !start.is_empty() && MAGIC.starts_with(&start))
}

/// Whether a file may hold something other than a save, sound or not.
pub(super) fn is_foreign(storage: &dyn Storage, path: &Path) -> bool {
    storage.is_file(path) && !storage.read(path, MAGIC.len() as u64).is_ok_and(|start| MAGIC.starts_with(&start))
}

/// Where a save's last sound contents are kept when it is overwritten: its name with `.bak` added.
pub fn previous_copy(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// A file that is too large is read just far enough to show it.
pub(super) fn read(storage: &dyn Storage, path: &Path) -> Result<Vec<u8>, SaveError> {
    storage.read(path, MAX_SAVE_BYTES + 1).map_err(SaveError::Read)
}

pub(super) fn write(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let previous = previous_copy(path);
    let old = storage.is_file(path).then(|| read(storage, path).ok()).flatten();
    let worth_keeping = |old: &Vec<u8>| match envelope::BATTLE.open(old) {
        Ok(_) | Err(SaveError::Newer(_)) => true,
        Err(_) => !storage.exists(&previous) && !old.is_empty(),
    };
    let refusal =
        |file: &Path| io::Error::other(format!("it would replace {}, which is not a Bocage save", file.display()));
    match old.filter(worth_keeping) {
        _ if is_foreign(storage, path) => Err(refusal(path)),
        Some(_) if is_foreign(storage, &previous) => Err(refusal(&previous)),
        Some(old) => storage.write(&[(&previous, &old), (path, bytes)]),
        None => storage.write(&[(path, bytes)]),
    }
    .map_err(SaveError::Write)
}
