//! Saved games: the bytes, the files, and a folder of slots. `docs/saves.md` describes the format.

mod audit;
mod codec;
mod envelope;
mod error;
mod file;
mod log;
mod record;
mod replace;
mod slot;
mod slots;
mod storage;
mod summary;
mod upgrade;
mod verify;

pub use envelope::{Envelope, MAX_SAVE_BYTES};
pub use error::SaveError;
pub use file::{is_save, previous_copy};
pub use replace::replace_file;
pub use slot::{Slot, SlotKind};
pub use slots::{SlotEntry, Slots};
pub use storage::{Disk, Storage};
pub use summary::Summary;
pub use verify::Divergence;

use crate::{Game, Rulebook};
use record::Record;
use std::{path::Path, sync::Arc};
use summary::Label;

impl Game {
    /// The bytes of a save. The same game always gives the same bytes.
    pub fn to_save(&self) -> Result<Vec<u8>, SaveError> {
        self.to_labelled_save(None)
    }

    /// The game in a save's bytes. It plays by the numbers that it was saved with, and takes from
    /// `installed` the plugins' code and any plugin or number that is newer than the save.
    pub fn from_save(bytes: &[u8], installed: &Arc<Rulebook>) -> Result<Self, SaveError> {
        let (version, payload) = envelope::BATTLE.open(bytes)?;
        let (_, record): (Summary, Record) = codec::decode(version, payload)?;
        record.into_game(version, installed)
    }

    /// Writes a save, all or nothing. What the file held before becomes its [`previous_copy`].
    /// A file that is not a save is never replaced.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        file::write(&Disk, path, &self.to_save()?)
    }

    /// Reads a save, as [`Self::from_save`] does.
    pub fn load(path: &Path, installed: &Arc<Rulebook>) -> Result<Self, SaveError> {
        Self::from_save(&file::read(&Disk, path)?, installed)
    }

    fn to_labelled_save(&self, label: Option<Label>) -> Result<Vec<u8>, SaveError> {
        envelope::BATTLE.pack(&(Summary::of(self, label), Record::of(self)))
    }
}
