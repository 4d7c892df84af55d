//! The player's best win in each mission.

use super::toml_file::{TomlData, Version, by_name};
use bocage_rules::{Battle, Difficulty, Message, Side};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    version: Version,
    /// By the mission's id in lower case, with ` as axis` after it for a win from that side.
    best: BTreeMap<String, Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Win {
    #[serde(with = "by_name")]
    difficulty: Difficulty,
    standing: u32,
    rounds: u32,
}

impl TomlData for Records {
    const DAMAGED: &str = "notice-records-damaged";
}

impl Records {
    pub fn best(&self, mission: &str, side: Side) -> Option<Win> {
        self.best.get(&key(mission, side)).copied()
    }

    /// Takes in a battle, and says whether it was that side's best win of its mission yet.
    pub fn note(&mut self, battle: &Battle, side: Side) -> bool {
        let view = battle.view(side);
        let win =
            Win { difficulty: view.difficulty(), standing: view.standing(side).count() as u32, rounds: view.round() };
        let mission = &battle.field().layout().mission.id;
        !mission.is_empty() && battle.winner() == Some(side) && self.offer(mission, side, win)
    }

    fn offer(&mut self, mission: &str, side: Side, win: Win) -> bool {
        let better = self.best(mission, side).is_none_or(|best| win.merit() > best.merit());
        if better {
            self.best.insert(key(mission, side), win);
        }
        better
    }
}

/// The first version of the file knew only wins by the Allies.
fn key(mission: &str, side: Side) -> String {
    let mission = mission.to_lowercase();
    if side == Side::Allies { mission } else { format!("{mission} as {side}") }
}

impl Win {
    pub fn message(self) -> Message {
        let message = Message::new("missions-best").number("rounds", self.rounds).number("standing", self.standing);
        message.message("difficulty", Message::new(&format!("difficulty-{}", self.difficulty)))
    }

    fn merit(self) -> impl Ord {
        (Difficulty::ALL.iter().position(|level| *level == self.difficulty), self.standing, Reverse(self.rounds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::user::toml_file::TomlFile;
    use bocage_rules::{
        Disk,
        Side::{Allies, Axis},
    };
    use std::sync::Arc;

    #[test]
    fn the_version_1_fixture_opens_and_only_a_better_win_replaces_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.toml");
        std::fs::write(&path, include_str!("../../../../tests/fixtures/records-v1.toml")).unwrap();
        let (mut records, notice): (Records, _) = TomlFile::new(Arc::new(Disk), path).load();
        let win = |difficulty, standing, rounds| Win { difficulty, standing, rounds };
        assert_eq!((records.best("Glider", Allies), notice), (Some(win(Difficulty::Normal, 4, 12)), None));

        assert!(!records.offer("glider", Allies, win(Difficulty::Easy, 6, 5)));
        assert!(!records.offer("glider", Allies, win(Difficulty::Normal, 4, 13)));
        assert!(records.offer("glider", Allies, win(Difficulty::Normal, 4, 11)));
        assert!(records.offer("glider", Allies, win(Difficulty::Normal, 5, 30)));
        assert!(records.offer("glider", Allies, win(Difficulty::Hard, 1, 40)));
        assert!(records.offer("glider", Axis, win(Difficulty::Easy, 1, 40)), "each side has a best of its own");
        assert_eq!(records.best("glider", Allies), Some(win(Difficulty::Hard, 1, 40)));
    }
}
