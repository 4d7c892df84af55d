//! A storage with no disk.

use bocage_rules::Storage;
use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

#[derive(Debug, Default)]
pub struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Memory {
    /// The files and folders that lie directly in a folder.
    pub fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let child = |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
        let mut entries = Vec::from_iter(self.files().keys().filter_map(child));
        entries.dedup();
        entries
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let files = self.files();
        let bytes = files.get(file).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..limit.min(bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, files: &[(&Path, &[u8])]) -> io::Result<()> {
        self.files().extend(files.iter().map(|(path, bytes)| (path.to_path_buf(), bytes.to_vec())));
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.files().keys().filter(|file| file.parent() == Some(folder)).cloned().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.files().range(path.to_owned()..).next().is_some_and(|(file, _)| file.starts_with(path))
    }

    fn is_file(&self, path: &Path) -> bool {
        self.files().contains_key(path)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        Ok(self.files().remove(file).map(drop).ok_or(ErrorKind::NotFound)?)
    }
}
