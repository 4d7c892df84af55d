//! The player's best win in each mission.

use crate::kept::{Kept, Version, by_name};
use bocage_rules::{Battle, Difficulty, Message, Side};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    version: Version,
    /// By the mission's id, in lower case.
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

impl Kept for Records {
    const DAMAGED: &str = "notice-records-damaged";
}

impl Records {
    pub fn best(&self, mission: &str) -> Option<Win> {
        self.best.get(&mission.to_lowercase()).copied()
    }

    /// Takes in a battle, and says whether it was the best win of its mission yet.
    pub fn note(&mut self, battle: &Battle) -> bool {
        let view = battle.view(Side::PLAYER);
        let win = Win {
            difficulty: view.difficulty(),
            standing: view.standing(Side::PLAYER).count() as u32,
            rounds: view.round(),
        };
        battle.winner() == Some(Side::PLAYER) && self.offer(&battle.field().layout().mission.id, win)
    }

    fn offer(&mut self, mission: &str, win: Win) -> bool {
        let better = self.best(mission).is_none_or(|best| win.merit() > best.merit());
        if better {
            self.best.insert(mission.to_lowercase(), win);
        }
        better
    }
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
    use crate::kept::KeptFile;

    #[test]
    fn the_version_1_fixture_opens_and_only_a_better_win_replaces_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.toml");
        std::fs::write(&path, include_str!("../../../tests/fixtures/records-v1.toml")).unwrap();
        let (mut records, notice): (Records, _) = KeptFile::new(path).load();
        let win = |difficulty, standing, rounds| Win { difficulty, standing, rounds };
        assert_eq!((records.best("Glider"), notice), (Some(win(Difficulty::Normal, 4, 12)), None));

        assert!(!records.offer("glider", win(Difficulty::Easy, 6, 5)));
        assert!(!records.offer("glider", win(Difficulty::Normal, 4, 13)));
        assert!(records.offer("glider", win(Difficulty::Normal, 4, 11)));
        assert!(records.offer("glider", win(Difficulty::Normal, 5, 30)));
        assert!(records.offer("glider", win(Difficulty::Hard, 1, 40)));
    }
}
