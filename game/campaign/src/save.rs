//! A campaign as bytes. It holds the text of its own file, so a later change to that does not reach it.

use crate::{
    campaign::{Campaign, State},
    definition::{CampaignError, Definition, LevelSource},
    soldier::Fate,
};
use bocage_content::mods;
use bocage_rules::{Difficulty, Disk, Envelope, Game, Name, Rulebook, SaveError, Storage};
use serde::{Deserialize, Serialize};
use std::{path::Path, sync::Arc};

pub(crate) const ENVELOPE: Envelope = Envelope { magic: b"\x89BOCAMP\n", version: 1 };

/// What a list of saves shows. It comes first, so that it can be read alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub title: String,
    pub difficulty: Difficulty,
    pub is_ironman: bool,
    /// Counted from 1.
    pub day: u32,
    pub ending: Option<bool>,
    /// In milliseconds since the Unix epoch.
    pub saved_at: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    label: Label,
    id: String,
    text: String,
    /// The mods that were in use.
    mods: Vec<String>,
    state: State,
    /// A battle's own save.
    battle: Option<Vec<u8>>,
}

/// Whether a file begins as a campaign's save does, sound or not.
pub fn is_campaign_save(path: &Path) -> bool {
    Disk.is_file(path) && Disk.read(path, ENVELOPE.magic.len() as u64).is_ok_and(|start| start == ENVELOPE.magic)
}

impl Campaign {
    pub fn to_save(&self) -> Result<Vec<u8>, CampaignError> {
        let label = Label {
            title: self.file().title.clone(),
            difficulty: self.difficulty(),
            is_ironman: self.is_ironman(),
            day: self.days().len() as u32 + u32::from(self.ending().is_none()),
            ending: self.ending(),
            saved_at: web_time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64),
        };
        let Definition { id, text, .. } = &*self.definition;
        let mods = mods::installed().iter().map(|of| of.name.clone()).collect();
        let (state, battle) = (self.state.clone(), self.game.as_ref().map(Game::to_save).transpose()?);
        Ok(ENVELOPE.pack(&Stored { label, id: id.clone(), text: text.clone(), mods, state, battle })?)
    }

    /// Its levels and its numbers are the installed ones, but for a battle under way, which has its own.
    pub fn from_save(bytes: &[u8], rules: &Arc<Rulebook>, levels: LevelSource) -> Result<Self, CampaignError> {
        let Stored { id, text, mods, state, battle, .. } = ENVELOPE.unpack(bytes)?;
        let definition = Definition::read(&id, text, rules, levels).map_err(|error| {
            let is_gone = |name: &&str| mods::installed().iter().all(|of| Name::from(&*of.name).ne(&Name::from(*name)));
            let own = id.split_once('/').map(|(name, _)| name);
            let gone = own.into_iter().chain(mods.iter().map(String::as_str)).find(is_gone);
            gone.map_or(error, |name| CampaignError::MissingMod(name.into()))
        })?;
        let game = battle.map(|bytes| Game::from_save(&bytes, rules)).transpose()?;
        let campaign = Self { definition: Arc::new(definition), state, game };
        match campaign.is_possible() {
            true => Ok(campaign),
            false => Err(SaveError::Unsound("it describes no possible campaign".into()).into()),
        }
    }

    fn is_possible(&self) -> bool {
        let (State { roster, days, taken, .. }, file) = (&self.state, self.file());
        let places = days.iter().flat_map(|day| day.squad.iter().map(|it| &it.0).chain(&day.joined));
        let fell_in_time = |fate| !matches!(fate, Fate::Killed(day) | Fate::Captured(day) if day >= days.len());
        days.len() <= file.day.len()
            && days.iter().all(|day| file.mission.contains_key(&day.mission))
            && places.max().is_none_or(|place| *place < roster.len())
            && roster.iter().all(|soldier| fell_in_time(soldier.fate))
            && (self.ending().is_some() || self.squad().next().is_some())
            && taken.is_some() == self.game.is_some()
            && taken.is_none_or(|taken| taken < self.offers().len())
    }
}
