//! Reads a save's file, and replaces it so that no failure loses what was there.

use super::{
    MAX_SAVE_BYTES, SaveError,
    envelope::{self, MAGIC},
};
use atomic_write_file::AtomicWriteFile;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// Whether a file begins as a save does, sound or not.
pub fn is_save(path: &Path) -> bool {
    read_up_to(path, MAGIC.len() as u64).is_ok_and(|start| !start.is_empty() && MAGIC.starts_with(&start))
}

/// Where a save's last sound contents are kept when it is overwritten: its name with `.bak` added.
pub fn previous_copy(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file that is too large is read just far enough to show it.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, SaveError> {
    read_up_to(path, MAX_SAVE_BYTES + 1).map_err(SaveError::Read)
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    replace(path, bytes).map_err(SaveError::Write)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The rename would put a file in place of a device.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("something other than a file has that name"));
    }
    // The new contents reach the disk before anything old is touched.
    let new = staged(path, bytes)?;
    let previous = previous_copy(path);
    if let Ok(old) = read(path) {
        let worth_keeping = match envelope::open(&old) {
            Ok(_) | Err(SaveError::Newer(_)) => true,
            Err(_) => !previous.exists() && !old.is_empty(),
        };
        if worth_keeping {
            staged(&previous, &old)?.commit()?;
        }
    }
    new.commit()
}

fn staged(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(file)
}
