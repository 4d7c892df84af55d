use super::{Disk, SaveError, Slot, Storage, Summary, file, previous_copy, summary::Label};
use crate::{Game, Rulebook};
use std::{
    cmp::Reverse,
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, SystemTime},
};

/// After this long, a half-written file cannot belong to another running copy of the game.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// The saves in one folder, which is made when it is first written to.
#[derive(Clone, Debug)]
pub struct Slots {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

/// A slot that has a file, and what is in it.
#[derive(Debug)]
pub struct SlotEntry {
    slot: Slot,
    saved_at: Duration,
    summary: Result<Summary, SaveError>,
}

impl SlotEntry {
    /// The slot, to load, overwrite or delete.
    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    /// When it was saved, in seconds since the Unix epoch.
    pub fn saved_at(&self) -> u64 {
        self.saved_at.as_secs()
    }

    /// The battle in it, or why the file is unreadable. A missing plugin shows only on loading.
    pub fn summary(&self) -> Result<&Summary, &SaveError> {
        self.summary.as_ref()
    }
}

impl Slots {
    /// The slots in a folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self::within(Arc::new(Disk), folder.into())
    }

    /// As [`Self::new`], wherever the files are kept.
    #[doc(hidden)]
    pub fn within(storage: Arc<dyn Storage>, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    /// Every slot that has a file, the newest first.
    pub fn list(&self) -> Result<Vec<SlotEntry>, SaveError> {
        let found = match self.storage.list(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            found => found.map_err(SaveError::Read)?,
        };
        let files = found.iter().filter_map(|path| path.file_name()).filter(|file| Slot::fits(file));
        let mut entries: Vec<_> = files.map(|file| self.entry(file)).collect();
        entries.sort_by(|a, b| (Reverse(a.saved_at), &a.slot.file).cmp(&(Reverse(b.saved_at), &b.slot.file)));
        Ok(entries)
    }

    /// What to continue from: the newest slot that is readable, or whose previous copy is.
    pub fn latest(&self) -> Option<SlotEntry> {
        self.list().ok()?.into_iter().find(|entry| entry.summary.is_ok() || self.has_previous(&entry.slot))
    }

    /// Whether a slot has a file.
    pub fn contains(&self, slot: &Slot) -> bool {
        self.storage.exists(&self.path(slot))
    }

    /// The slot of a name or, if that has a file, of the name with a number after it.
    #[doc(hidden)]
    pub fn unused(&self, name: &str) -> Slot {
        let mut numbered = (2..).map(|number| Slot::named(&format!("{name} {number}")));
        let first = Some(Slot::named(name)).filter(|slot| !self.contains(slot));
        first.or_else(|| numbered.find(|slot| !self.contains(slot))).unwrap_or_else(Slot::quick)
    }

    /// Writes a slot, all or nothing, and keeps what it held as its previous copy.
    pub fn save(&self, slot: &Slot, game: &Game) -> Result<(), SaveError> {
        let label = Label { name: slot.name().into(), saved_at: web_time::UNIX_EPOCH.elapsed().unwrap_or_default() };
        let bytes = game.to_labelled_save(Some(label))?;
        self.storage.make_folder(&self.folder).map_err(SaveError::Write)?;
        self.sweep();
        let path = self.path(slot);
        [&path, &previous_copy(&path)].into_iter().try_for_each(|file| self.set_aside_if_foreign(file))?;
        file::write(&*self.storage, &path, &bytes)
    }

    /// Writes over the oldest of the three autosaves.
    pub fn autosave(&self, game: &Game) -> Result<(), SaveError> {
        let oldest = Slot::autosaves().min_by_key(|slot| self.entry(&slot.file).saved_at);
        oldest.iter().try_for_each(|slot| self.save(slot, game))
    }

    /// Reads a slot, as [`Game::from_save`] does.
    pub fn load(&self, slot: &Slot, installed: &Arc<Rulebook>) -> Result<Game, SaveError> {
        Game::from_save(&file::read(&*self.storage, &self.path(slot))?, installed)
    }

    /// Whether a slot has a readable previous copy to offer.
    pub fn has_previous(&self, slot: &Slot) -> bool {
        Summary::read(&*self.storage, &previous_copy(&self.path(slot))).is_ok()
    }

    /// Reads what a slot held before it was last written.
    pub fn load_previous(&self, slot: &Slot, installed: &Arc<Rulebook>) -> Result<Game, SaveError> {
        Game::from_save(&file::read(&*self.storage, &previous_copy(&self.path(slot)))?, installed)
    }

    /// Removes a slot's file and its previous copy.
    pub fn delete(&self, slot: &Slot) -> Result<(), SaveError> {
        let path = self.path(slot);
        [previous_copy(&path), path].iter().try_for_each(|file| match self.storage.remove(file) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(SaveError::Write(error)),
            _ => Ok(()),
        })
    }

    fn path(&self, slot: &Slot) -> PathBuf {
        self.folder.join(&slot.file)
    }

    fn entry(&self, file: &OsStr) -> SlotEntry {
        let path = self.folder.join(file);
        let summary = Summary::read(&*self.storage, &path);
        let label = summary.as_ref().ok().and_then(|summary| summary.label.clone());
        let saved_at =
            label.as_ref().map(|label| label.saved_at).or_else(|| self.storage.modified(&path).map(since_epoch));
        let named_by = label.or_else(|| Summary::read(&*self.storage, &previous_copy(&path)).ok()?.label);
        let slot = Slot::of_file(file, named_by.as_ref().map(|label| &*label.name));
        SlotEntry { slot, saved_at: saved_at.unwrap_or_default(), summary }
    }

    /// A slot must stay usable when its file is damaged past knowing, and yet that file may be something else.
    fn set_aside_if_foreign(&self, path: &Path) -> Result<(), SaveError> {
        let mut places = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let aside = file::is_foreign(&*self.storage, path).then(|| places.find(|place| !self.storage.exists(place)));
        aside.flatten().map_or(Ok(()), |aside| self.storage.rename(path, &aside)).map_err(SaveError::Write)
    }

    /// Removes the hidden files that a kill in mid-write leaves. Saving goes on if it cannot.
    fn sweep(&self) {
        for path in self.storage.list(&self.folder).unwrap_or_default() {
            let name = path.file_name().and_then(OsStr::to_str);
            let half_written = name.is_some_and(is_half_written);
            let age = || self.storage.modified(&path).and_then(|time| time.elapsed().ok());
            if half_written && age() > Some(ABANDONED_AFTER) {
                self.storage.remove(&path).ok();
            }
        }
    }
}

/// Such a file is named after the one that it was to replace, between a dot and six random letters.
fn is_half_written(name: &str) -> bool {
    let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
    parts.is_some_and(|(file, random)| random.len() == 6 && Slot::fits(file.trim_end_matches(".bak").as_ref()))
}

fn since_epoch(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}
