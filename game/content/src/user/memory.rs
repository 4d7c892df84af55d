//! A storage with no disk, for tests.

use bocage_rules::Storage;
use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
    time::SystemTime,
};

#[derive(Debug, Default)]
pub struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap()
    }
}

impl Storage for Memory {
    fn read(&self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        Ok(self.files().get(file).ok_or(ErrorKind::NotFound)?.iter().copied().take(limit as usize).collect())
    }

    fn write(&self, files: &[(&Path, &[u8])]) -> io::Result<()> {
        self.files().extend(files.iter().map(|(path, bytes)| (path.to_path_buf(), bytes.to_vec())));
        Ok(())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.files().keys().filter(|file| file.parent() == Some(folder)).cloned().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.files().contains_key(path)
    }

    fn modified(&self, _: &Path) -> Option<SystemTime> {
        None
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(&[(to, &self.read(from, u64::MAX)?)])?;
        self.remove(from)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        Ok(self.files().remove(file).map(drop).ok_or(ErrorKind::NotFound)?)
    }
}
