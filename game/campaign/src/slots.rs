//! The folder of saved campaigns. Each has a number.

use crate::{
    campaign::Campaign,
    definition::CampaignError,
    save::{ENVELOPE, Label},
};
use bocage_rules::{MAX_SAVE_BYTES, SaveError, Storage};
use std::{
    cmp::Reverse,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

/// One of the files that a campaign is kept in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// As it now stands.
    Latest,
    /// As it stood before that was written, in case that is damaged.
    Previous,
    /// As it stood when the player last asked.
    Checkpoint,
}

pub struct Slots {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

impl Slots {
    pub fn new((storage, folder): (Arc<dyn Storage>, PathBuf)) -> Self {
        Self { storage, folder }
    }

    /// The newest first.
    pub fn list(&self) -> Vec<(u32, Result<Label, CampaignError>)> {
        let labelled = self.numbers().filter(|number| self.storage.exists(&self.path(*number, Kept::Latest)));
        let mut all = Vec::from_iter(labelled.map(|number| (number, self.label(number, Kept::Latest))));
        all.sort_by_key(|(number, label)| (Reverse(label.as_ref().ok().map(|label| label.saved_at)), *number));
        all.dedup_by_key(|(number, _)| *number);
        all
    }

    pub fn label(&self, number: u32, kept: Kept) -> Result<Label, CampaignError> {
        Ok(ENVELOPE.unpack(&self.read(number, kept)?)?)
    }

    /// The least that no file has.
    pub fn free_number(&self) -> u32 {
        let used = Vec::from_iter(self.numbers());
        (1..).find(|number| !used.contains(number)).unwrap_or_default()
    }

    pub fn read(&self, number: u32, kept: Kept) -> Result<Vec<u8>, CampaignError> {
        Ok(self.storage.read(&self.path(number, kept), MAX_SAVE_BYTES + 1).map_err(SaveError::Read)?)
    }

    /// All or nothing.
    pub fn save(&self, number: u32, kept: Kept, campaign: &Campaign) -> Result<(), CampaignError> {
        let (bytes, [file, previous]) = (campaign.to_save()?, [kept, Kept::Previous].map(|it| self.path(number, it)));
        let old = self.read(number, kept).ok().filter(|old| kept == Kept::Latest && ENVELOPE.open(old).is_ok());
        let files = Vec::from_iter(old.iter().map(|old| (&*previous, &**old)).chain([(&*file, &*bytes)]));
        self.write(&files)
    }

    /// Keeps the bytes of a save from elsewhere, as one more campaign.
    pub fn import(&self, bytes: &[u8]) -> Result<(), CampaignError> {
        ENVELOPE.unpack::<Label>(bytes)?;
        self.write(&[(&self.path(self.free_number(), Kept::Latest), bytes)])
    }

    fn write(&self, files: &[(&Path, &[u8])]) -> Result<(), CampaignError> {
        let written = self.storage.make_folder(&self.folder).and_then(|()| self.storage.write(files));
        Ok(written.map_err(SaveError::Write)?)
    }

    pub fn delete(&self, number: u32) -> Result<(), CampaignError> {
        let remove = |kept| match self.storage.remove(&self.path(number, kept)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(SaveError::Write(error).into()),
            _ => Ok(()),
        };
        [Kept::Checkpoint, Kept::Previous, Kept::Latest].into_iter().try_for_each(remove)
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        let files = self.storage.list(&self.folder).unwrap_or_default().into_iter();
        files.filter_map(|file| file.file_name()?.to_str()?.split('.').next()?.parse().ok())
    }

    fn path(&self, number: u32, kept: Kept) -> PathBuf {
        self.folder.join(format!("{number}.{}", ["campaign", "campaign.bak", "checkpoint"][kept as usize]))
    }
}
