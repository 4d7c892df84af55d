use std::{
    fs,
    path::{Path, PathBuf},
};

use super::document::{unwritable, write_atomically};
use crate::{Error, ErrorKind, names};

const LONGEST_NAME: usize = 60;

/// A folder of brain files, each known by its name less `.toml`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Folder(PathBuf);

impl Folder {
    /// A folder that need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The name of the brain in a file.
    pub fn name_of(file: &Path) -> String {
        file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Its brain files, sorted by name. Hidden ones, such as an archiver leaves, are left out.
    pub fn files(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_toml = |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        let mut files: Vec<_> =
            paths.filter(|path| is_toml(path) && path.is_file() && !Self::name_of(path).starts_with('.')).collect();
        files.sort_by_cached_key(|file| (Self::name_of(file), file.clone()));
        files
    }

    /// The file of the brain with a name. The name is only compared, so it cannot lead out of the folder.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        self.files().into_iter().find(|file| names::same(&Self::name_of(file), name))
    }

    /// Writes a new file under a name, with a number after it if that is taken.
    pub fn create(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let name = names::unused(&file_name(name)?, |name| self.find(name).is_some());
        let path = self.0.join(format!("{name}.toml"));
        fs::create_dir_all(&self.0).map_err(unwritable)?;
        write_atomically(&path, text.as_bytes()).map(|()| path)
    }

    /// Gives one of its files a name that no other has.
    pub fn rename(&self, file: &Path, name: &str) -> Result<PathBuf, Error> {
        let name = file_name(name)?;
        if self.find(&name).is_some_and(|other| other != file) {
            return Err(Error::invalid(None, format_args!("there is already a brain called `{name}`")));
        }
        let path = self.0.join(format!("{name}.toml"));
        fs::rename(file, &path).map(|()| path).map_err(unwritable)
    }
}

fn file_name(typed: &str) -> Result<String, Error> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
    if names::is_device(&name) {
        return Err(Error::invalid(None, format_args!("Windows cannot have a file called `{name}`")));
    }
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
    if is_plain && name.starts_with(char::is_alphanumeric) && name.chars().count() <= LONGEST_NAME {
        return Ok(name);
    }
    let rule = format!("a name is up to {LONGEST_NAME} letters, digits, spaces and hyphens, and starts with no hyphen");
    Err(ErrorKind::Invalid(rule).into())
}
