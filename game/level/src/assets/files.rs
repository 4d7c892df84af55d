//! The engine's window onto the game's files.
//!
//! Fyrox's own reads from the working directory and writes there at start-up. This one reads from
//! the game's folder wherever the game is run, serves what plugins and mods bring, and writes nothing.

use bocage_content::{entries_of, is_folder, mods, platform::installed, root};
use bocage_rules::Asset;
use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use std::{
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
};

/// The folder in which plugins' sounds and models appear to lie.
pub const BROUGHT: &str = "assets/brought";

/// The folder in which each mod's folder appears to lie.
const MODS: &str = "assets/mods";

pub struct GameFiles;

type PathIter = Box<dyn Iterator<Item = PathBuf> + Send>;

/// The real file behind one of the engine's paths.
pub fn on_disk(path: &Path) -> PathBuf {
    let in_mod = |of: &mods::Mod| Some(of.folder.join(path.strip_prefix(MODS).ok()?.strip_prefix(&of.name).ok()?));
    mods::installed().iter().find_map(in_mod).unwrap_or_else(|| root().join(path))
}

impl GameFiles {
    fn brought(path: &Path) -> Option<&'static [u8]> {
        Asset::find(path.strip_prefix(BROUGHT).ok()?.to_str()?)
    }

    fn list(folder: &Path) -> PathIter {
        // A link to a folder could lead round in a circle.
        let entries = entries_of(&on_disk(folder)).into_iter().filter(|it| !(it.is_symlink() && it.is_dir()));
        let mut paths: Vec<_> = entries.filter_map(|entry| Some(folder.join(entry.file_name()?))).collect();
        if folder == Path::new("assets") {
            // The engine scans from the end and lets the later of two files with one id win: the game's.
            paths.extend(mods::installed().iter().map(|of| Path::new(MODS).join(&of.name)));
        }
        Box::new(paths.into_iter())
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
        let bytes =
            Self::brought(path).map_or_else(|| installed().read(&on_disk(path), u64::MAX), |bytes| Ok(bytes.to_vec()));
        Box::pin(ready(bytes.map_err(FileError::from)))
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        Box::pin(ready(Ok(Self::list(path))))
    }

    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        Ok(fyrox::core::replace_slashes(path))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        Self::brought(path).is_some() || installed().exists(&on_disk(path))
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(Self::brought(path).is_some() || installed().is_file(&on_disk(path))))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(is_folder(&on_disk(path))))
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
