//! Replaces any file of the user's, all or nothing.

use atomic_write_file::AtomicWriteFile;
use std::{
    fs::Permissions,
    io::{self, ErrorKind, Write},
    path::Path,
};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Gives a file new contents, or leaves it as it was. It keeps its permissions, and a link to it stays a link.
/// A read-only file is refused.
pub fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    staged(path, contents, None)?.commit()
}

/// The new contents, on disk under another name until they are committed.
pub(super) fn staged(path: &Path, contents: &[u8], permissions: Option<Permissions>) -> io::Result<AtomicWriteFile> {
    // The rename that commits it would put a file in place of a link or a device, and asks no leave of the old file.
    let linked = |path: &std::path::PathBuf| Some(path.parent()?.join(path.read_link().ok()?));
    let path = std::iter::successors(Some(path.to_owned()), linked).take(MOST_LINKS).last().unwrap_or_default();
    match path.symlink_metadata() {
        Ok(old) if !old.is_file() => return Err(io::Error::other("something other than a file has that name")),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(path)?;
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    file.write_all(contents)?;
    file.sync_all()?;
    Ok(file)
}
