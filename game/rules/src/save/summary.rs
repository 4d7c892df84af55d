use super::{SaveError, Storage, codec, envelope, file};
use crate::{Difficulty, Game, Side, battle::Assisted, format::Since};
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
    /// What tells one battle of a mission from another.
    #[serde(with = "Since::<2>")]
    first_seed: u64,
    #[serde(with = "Since::<2>")]
    assisted: Assisted,
}

/// What a slot adds to a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Label {
    pub name: String,
    /// Since the Unix epoch.
    pub saved_at: Duration,
}

impl Summary {
    pub(super) fn of(game: &Game, label: Option<Label>) -> Self {
        let battle = game.battle();
        let mission = &battle.field().layout().mission;
        Self {
            label,
            mission_id: mission.id.clone(),
            mission_title: mission.title.clone(),
            round: battle.round(),
            difficulty: battle.view(Side::PLAYER).difficulty(),
            winner: battle.winner(),
            first_seed: game.start().view(Side::PLAYER).turn_seed(),
            assisted: battle.truth.now.assisted,
        }
    }

    pub(super) fn read(storage: &dyn Storage, path: &Path) -> Result<Self, SaveError> {
        let bytes = file::read(storage, path)?;
        let (version, payload) = envelope::BATTLE.open(&bytes)?;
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

    /// The side that the difficulty helps. Between two people, it helps neither.
    pub fn assisted(&self) -> Option<Side> {
        self.assisted.0
    }

    /// Whether another save is of the same battle, at whatever point. Format 1 tells only the mission.
    pub fn is_same_battle(&self, other: &Self) -> bool {
        let seeds = [self.first_seed, other.first_seed];
        self.mission_id == other.mission_id && (seeds[0] == seeds[1] || seeds.contains(&0))
    }

    /// Who won, if the battle is over.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }
}
