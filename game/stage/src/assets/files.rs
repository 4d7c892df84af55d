//! The engine's window onto the game's files.
//!
//! Fyrox's own reads from the working directory and writes there at start-up. This one reads from
//! the game's folder wherever the game is run, serves what plugins bring, and writes nothing.

use bocage_rules::Asset;
use fyrox::{
    asset::io::{PathIter, ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    fs,
    future::ready,
    path::{Path, PathBuf},
};

/// The folder in which plugins' sounds and models appear to lie.
pub const BROUGHT: &str = "assets/brought";

pub struct GameFiles {
    pub root: PathBuf,
}

impl GameFiles {
    fn brought(path: &Path) -> Option<&'static [u8]> {
        Asset::find(path.strip_prefix(BROUGHT).ok()?.to_str()?)
    }

    fn list(&self, folder: &Path) -> Result<PathIter, FileError> {
        let folder = folder.to_owned();
        Ok(Box::new(fs::read_dir(self.root.join(&folder))?.flatten().map(move |entry| folder.join(entry.file_name()))))
    }
}

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

fn ignored<'a>() -> Done<'a> {
    Box::pin(ready(Ok(())))
}

impl ResourceIo for GameFiles {
    // The engine never loads its registry from files that it is told it cannot write.
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        let bytes = Self::brought(path).map_or_else(|| fs::read(self.root.join(path)), |bytes| Ok(bytes.to_vec()));
        Box::pin(ready(bytes.map_err(FileError::from)))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        Box::pin(ready(self.list(path)))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        Ok(fyrox::core::replace_slashes(path))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        Self::brought(path).is_some() || self.root.join(path).exists()
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(Self::brought(path).is_some() || self.root.join(path).is_file()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.root.join(path).is_dir()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        ignored()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        ignored()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        ignored()
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        ignored()
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
