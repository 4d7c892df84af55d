//! Listing and reading what is installed.

use crate::platform::{browser, installed};
use bocage_rules::{MAX_TYPED_FILE_BYTES, Name, decode_typed_file};
use std::path::{Path, PathBuf};

/// What a folder holds, sorted. One that cannot be read holds nothing.
pub fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let on_disk = || folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    let mut entries = browser().map_or_else(on_disk, |browser| browser.installed.entries(folder));
    entries.sort();
    entries
}

pub fn is_folder(path: &Path) -> bool {
    installed().exists(path) && !installed().is_file(path)
}

/// A file that someone typed.
pub fn read_text(file: &Path) -> Result<String, String> {
    let bytes = installed().read(file, MAX_TYPED_FILE_BYTES + 1).map_err(|error| error.to_string())?;
    decode_typed_file(&bytes).map_err(|error| error.to_string())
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
