//! Where the game's files are: in the checkout or, once it is installed, unpacked in the player's cache folder.

use crate::{folders::is_folder, platform::browser};
use directories::ProjectDirs;
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::LazyLock,
};

/// The assets that are built into the program, each with its path.
struct Bundle {
    hash: u64,
    files: &'static [(&'static str, &'static [u8])],
}

static BUNDLE: Bundle = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));

/// The folder, and why it could not be filled. Fixed at first use, since the editor then changes its working directory.
static ROOT: LazyLock<(PathBuf, Option<String>)> = LazyLock::new(|| match given_root() {
    Some(given) => (given, None),
    None if browser().is_some() => Default::default(),
    None if !is_installed() => (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), None),
    None => match player_folders() {
        Ok(folders) => BUNDLE.unpack(&folders.cache),
        Err(cause) => (PathBuf::new(), Some(cause)),
    },
});

static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| given_folder("BOCAGE_HOME"));
const NAME: &str = "bocage";

fn given_root() -> Option<PathBuf> {
    given_folder("BOCAGE_ROOT")
}

fn given_folder(variable: &str) -> Option<PathBuf> {
    std::path::absolute(std::env::var_os(variable)?).ok()
}

pub struct PlayerFolders {
    pub data: PathBuf,
    pub config: PathBuf,
    pub cache: PathBuf,
}

/// The platform's folders for the game, unless `BOCAGE_HOME` names one to hold them all.
pub fn player_folders() -> Result<PlayerFolders, String> {
    let [data, config, cache] = match &*HOME {
        Some(home) => ["data", "config", "cache"].map(|kind| home.join(kind).join(NAME)),
        None => {
            let own = ProjectDirs::from("", "", NAME).ok_or("there is no home folder to keep the game's files in")?;
            [own.data_dir(), own.config_dir(), own.cache_dir()].map(PathBuf::from)
        }
    };
    Ok(PlayerFolders { data, config, cache })
}

/// Whether the assets are the program's own, and so not to be edited.
pub fn is_installed() -> bool {
    !BUNDLE.files.is_empty() && given_root().is_none()
}

/// The folder that holds `assets`.
pub fn root() -> &'static Path {
    &ROOT.0
}

/// Says why there are no assets, if there are none.
pub fn check_root() -> Result<(), String> {
    let missing = || format!("the game's assets are not in {}", root().display());
    ROOT.1.clone().or_else(|| (!is_folder(&root().join("assets/levels"))).then(missing)).map_or(Ok(()), Err)
}

/// Gives a file these contents unless it has them. Another copy of the game may be doing the same, or reading it.
pub fn refresh(file: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(file).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    let mut new = tempfile::NamedTempFile::new_in(folder)?;
    new.write_all(contents)?;
    Ok(new.persist(file).map(drop)?)
}

impl Bundle {
    /// Each version has a folder of its own. What a cleaner has removed from it is put back.
    fn unpack(&self, cache: &Path) -> (PathBuf, Option<String>) {
        let root = cache.join(format!("{:016x}", self.hash));
        let written = self.files.iter().try_for_each(|(name, bytes)| refresh(&root.join("assets").join(name), bytes));
        let fault = written.err().map(|error| format!("the assets cannot be unpacked in {}: {error}", root.display()));
        (root, fault)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALL: Bundle = Bundle { hash: 7, files: &[("a.txt", b"one"), ("deep/er/b.txt", b"two")] };

    #[test]
    fn copies_unpack_side_by_side_and_mend_what_is_damaged() {
        let cache = tempfile::tempdir().unwrap();
        let assets = cache.path().join("0000000000000007/assets");
        for _ in 0..2 {
            std::thread::scope(|scope| {
                (0..4).for_each(|_| _ = scope.spawn(|| assert_eq!(SMALL.unpack(cache.path()).1, None)));
            });
            SMALL.files.iter().for_each(|(name, bytes)| assert_eq!(fs::read(assets.join(name)).unwrap(), *bytes));
            fs::write(assets.join("a.txt"), "on").unwrap();
            fs::remove_dir_all(assets.join("deep")).unwrap();
        }
    }

    #[test]
    fn a_cache_that_cannot_be_written_is_named() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let (root, fault) = SMALL.unpack(not_a_folder.path());
        assert!(fault.unwrap().contains(root.to_str().unwrap()));
    }
}
