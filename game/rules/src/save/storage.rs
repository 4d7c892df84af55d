//! The one seam between the game and wherever the user's files are kept.

use super::replace::staged;
use atomic_write_file::AtomicWriteFile;
use std::{
    fmt::Debug,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Keeps files by their paths. What is missing fails with [`io::ErrorKind::NotFound`].
///
/// It lies here because save slots do. It is for the game's own crates, and is not promised to other programs.
#[doc(hidden)]
pub trait Storage: Debug + Send + Sync {
    /// A file's first bytes, up to a limit.
    fn read(&self, file: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// Replaces files in order, each all or nothing. None is touched until there is room for all.
    /// All take the permissions that the last has, since the others are copies of it.
    fn write(&self, files: &[(&Path, &[u8])]) -> io::Result<()>;

    /// Makes a folder and those above it, unless they are there.
    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// The files that lie directly in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Whether anything has this path.
    fn exists(&self, path: &Path) -> bool;

    /// Whether what has this path is a plain file, which can be read without waiting for anyone.
    fn is_file(&self, path: &Path) -> bool {
        self.exists(path)
    }

    /// When a file was last written, if that is known.
    fn modified(&self, _file: &Path) -> Option<SystemTime> {
        None
    }

    /// Moves a file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(&[(to, &self.read(from, u64::MAX)?)])?;
        self.remove(from)
    }

    /// Deletes a file.
    fn remove(&self, file: &Path) -> io::Result<()>;
}

/// The computer's own file system.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Storage for Disk {
    fn read(&self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(file)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, files: &[(&Path, &[u8])]) -> io::Result<()> {
        let permissions = files.last().and_then(|(path, _)| Some(path.metadata().ok()?.permissions()));
        let staged: io::Result<Vec<_>> =
            files.iter().map(|(path, bytes)| staged(path, bytes, permissions.clone())).collect();
        staged?.into_iter().try_for_each(AtomicWriteFile::commit)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|found| found.path()).filter(|path| path.is_file()).collect())
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn modified(&self, file: &Path) -> Option<SystemTime> {
        file.metadata().and_then(|found| found.modified()).ok()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }
}
