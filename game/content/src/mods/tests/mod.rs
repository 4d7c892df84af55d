mod art;
mod switching;
mod texts;
mod unread;

use super::Mods;
use bocage_actions as _;
use std::{
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;

/// A folder of mods.
struct Folder(TempDir);

fn example(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/mods").join(file)
}

impl Folder {
    fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, contents) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
        }
        Self(folder)
    }

    fn read(&self, off: &[&str]) -> Mods {
        Mods::read(Some(self.0.path()), &off.iter().map(|name| (*name).into()).collect()).unwrap()
    }

    /// What is said of the skipped mods and of the unread files, with paths from the folder of mods.
    fn said(&self) -> [Vec<String>; 2] {
        let (mods, prefix) = (self.read(&[]), format!("{}/", self.0.path().display()));
        [mods.skipped, mods.unread].map(|lines| lines.iter().map(|line| line.replace(&prefix, "")).collect())
    }

    #[track_caller]
    fn assert_names_only(&self, start: &str) {
        let [skipped, unread] = self.said();
        assert!(
            skipped.is_empty() && unread.len() == 1 && unread[0].starts_with(start),
            "{start}: {skipped:?} {unread:?}"
        );
    }
}
