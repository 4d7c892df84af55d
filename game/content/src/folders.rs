//! Listing folders.

use bocage_rules::Name;
use std::path::{Path, PathBuf};

/// What a folder holds, sorted. One that cannot be read holds nothing.
pub fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    entries.sort();
    entries
}

/// A folder's files of one kind, sorted. Hidden ones, such as an archiver leaves, are left out.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    entries_of(folder).into_iter().filter(|file| has_extension(file, extension) && !is_hidden(file)).collect()
}

/// Whether a file is of a kind, in whatever letter case its name was typed.
pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub fn is_hidden(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The id that a file's name stands for.
pub fn name_of(file: &Path) -> Name {
    Name::from(&*file.file_stem().unwrap_or_default().to_string_lossy())
}
