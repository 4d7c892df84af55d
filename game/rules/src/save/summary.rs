use super::{SaveError, Storage, codec, envelope, file};
use crate::{Battle, Difficulty, Side};
use serde::{Deserialize, Serialize};
use std::{path::Path, time::Duration};

/// What a list of saves shows of a battle. It is read without decoding the battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub(super) label: Option<Label>,
    mission_id: String,
    mission_title: String,
    round: u32,
    difficulty: Difficulty,
    winner: Option<Side>,
}

/// What a slot adds to a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Label {
    pub name: String,
    /// Since the Unix epoch.
    pub saved_at: Duration,
}

impl Summary {
    pub(super) fn of(battle: &Battle, label: Option<Label>) -> Self {
        let mission = &battle.field().layout().mission;
        Self {
            label,
            mission_id: mission.id.clone(),
            mission_title: mission.title.clone(),
            round: battle.round(),
            difficulty: battle.view(Side::PLAYER).difficulty(),
            winner: battle.winner(),
        }
    }

    pub(super) fn read(storage: &dyn Storage, path: &Path) -> Result<Self, SaveError> {
        let bytes = file::read(storage, path)?;
        let (version, payload) = envelope::open(&bytes)?;
        codec::decode(version, payload)
    }

    /// The mission's id; empty for a scenario.
    pub fn mission_id(&self) -> &str {
        &self.mission_id
    }

    /// The mission's title, for [`Phrasebook::say_or_quote`](crate::Phrasebook::say_or_quote).
    pub fn mission_title(&self) -> &str {
        &self.mission_title
    }

    /// The round, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The battle's difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Who won, if the battle is over.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }
}
