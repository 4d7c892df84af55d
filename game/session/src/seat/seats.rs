use super::brain::Brain;
use bocage_ai::{BrainError, Captain, brain_names};
use bocage_rules::{Game, Name, Side};
use std::sync::Arc;

const HUMAN: &str = "human";
const COMPUTER: &str = "computer";

/// Who leads a side.
#[derive(Clone)]
pub enum Player {
    /// Someone at this screen.
    Person,
    /// The brains that the level and the difficulty give each unit.
    Computer(Arc<dyn Brain>),
    /// One brain for every unit, whatever the level and the difficulty say.
    Brain(Arc<dyn Brain>),
    /// As [`Self::Brain`], for one that is installed under a name, which a save can keep.
    Named(Name, Arc<dyn Brain>),
}

impl Player {
    pub fn computer() -> Result<Self, BrainError> {
        Ok(Self::Computer(Arc::new(Captain::new(None)?)))
    }

    /// The brain by which a mission's difficulty is judged.
    pub fn stand_in() -> Result<Self, BrainError> {
        Ok(Self::Brain(Arc::new(Captain::stand_in()?)))
    }

    /// `human`, or a brain's name or file.
    pub fn named(name: &str) -> Result<Self, BrainError> {
        if name.trim().eq_ignore_ascii_case(HUMAN) {
            return Ok(Self::Person);
        }
        let brain = Arc::new(Captain::new(Some(name))?);
        Ok(if is_installed(name) { Self::Named(name.into(), brain) } else { Self::Brain(brain) })
    }

    pub fn brain(&self) -> Option<&Arc<dyn Brain>> {
        match self {
            Self::Person => None,
            Self::Computer(brain) | Self::Brain(brain) | Self::Named(_, brain) => Some(brain),
        }
    }

    fn word(&self) -> &str {
        match self {
            Self::Person => HUMAN,
            Self::Named(name, _) => name,
            Self::Computer(_) | Self::Brain(_) => COMPUTER,
        }
    }
}

fn is_installed(brain: &str) -> bool {
    brain_names().iter().any(|known| *Name::from(brain) == **known)
}

fn usual_word(side: Side) -> &'static str {
    if side == Side::PLAYER { HUMAN } else { COMPUTER }
}

/// Who plays each side.
#[derive(Clone)]
pub struct Seats([Player; 2]);

impl Seats {
    pub fn new(allies: Player, axis: Player) -> Self {
        Self([allies, axis])
    }

    /// A person leads one side, and the computer the other.
    pub fn person_leads(own: Side) -> Result<Self, BrainError> {
        let computer = Player::computer()?;
        Ok(Self(Side::BOTH.map(|side| if side == own { Player::Person } else { computer.clone() })))
    }

    /// Those that a game was saved with. Its word is never taken for a path: the computer plays for a brain that
    /// is not installed.
    pub fn of(game: &Game) -> Result<Self, BrainError> {
        let [allies, axis] = Side::BOTH.map(|side| match game.seat(side).unwrap_or(usual_word(side)) {
            word if word == HUMAN || is_installed(word) => Player::named(word).or_else(|_| Player::computer()),
            _ => Player::computer(),
        });
        Ok(Self::new(allies?, axis?))
    }

    pub(crate) fn store_in(&self, game: &mut Game) {
        for side in Side::BOTH {
            game.set_seat(side, Some(self.player(side).word()).filter(|word| *word != usual_word(side)));
        }
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.0[side as usize]
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.player(side).brain().is_none()
    }

    /// The side that a person leads or, of two, the one that plays first.
    pub fn person(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.is_person(*side))
    }

    /// Whether two people take turns at the screen.
    pub fn is_hot_seat(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.is_person(side))
    }

    /// The side that the difficulty should help.
    pub fn assisted(&self) -> Option<Side> {
        (!self.is_hot_seat()).then(|| self.person().unwrap_or(Side::PLAYER))
    }

    /// The person's side, if it meets the enemy that the mission means it to, so that a win is worth recording.
    pub fn ranked(&self) -> Option<Side> {
        self.person().filter(|side| matches!(self.player(side.opponent()), Player::Computer(_)))
    }
}
