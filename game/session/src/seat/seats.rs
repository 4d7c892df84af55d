use super::brain::Brain;
use bocage_ai::{BrainError, Captain};
use bocage_rules::Side;
use std::sync::Arc;

/// Who leads a side.
#[derive(Clone)]
pub enum Player {
    /// Someone at this screen.
    Person,
    /// The brains that the level and the difficulty give each unit.
    Computer(Arc<dyn Brain>),
    /// One brain for every unit, whatever the level and the difficulty say.
    Brain(Arc<dyn Brain>),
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
        if name.trim().eq_ignore_ascii_case("human") {
            return Ok(Self::Person);
        }
        Ok(Self::Brain(Arc::new(Captain::new(Some(name))?)))
    }

    pub fn brain(&self) -> Option<&Arc<dyn Brain>> {
        match self {
            Self::Person => None,
            Self::Computer(brain) | Self::Brain(brain) => Some(brain),
        }
    }
}

/// A side, and who plays it.
#[derive(Clone)]
pub struct Seat {
    pub side: Side,
    pub player: Player,
}

#[derive(Debug, thiserror::Error)]
#[error("only one side can be `human`: two people cannot share the screen")]
pub struct TwoPeople;

/// A seat for each side.
#[derive(Clone)]
pub struct Seats([Seat; 2]);

impl Seats {
    pub fn new(allies: Player, axis: Player) -> Result<Self, TwoPeople> {
        if let (Player::Person, Player::Person) = (&allies, &axis) {
            return Err(TwoPeople);
        }
        Ok(Self([Seat { side: Side::Allies, player: allies }, Seat { side: Side::Axis, player: axis }]))
    }

    /// A person leads one side, and the computer the other.
    pub fn person_leads(own: Side) -> Result<Self, BrainError> {
        let computer = Player::computer()?;
        Ok(Self(
            Side::BOTH.map(|side| Seat { side, player: if side == own { Player::Person } else { computer.clone() } }),
        ))
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.0[usize::from(self.0[0].side != side)].player
    }

    /// The side that a person leads.
    pub fn person(&self) -> Option<Side> {
        self.0.iter().find(|seat| seat.player.brain().is_none()).map(|seat| seat.side)
    }

    /// The side whose knowledge the screen shows: the person's, or else the one that plays first.
    pub fn on_screen(&self) -> Side {
        self.person().unwrap_or(self.0[0].side)
    }

    /// The person's side, if it meets the enemy that the mission means it to, so that a win is worth recording.
    pub fn ranked(&self) -> Option<Side> {
        self.person().filter(|side| matches!(self.player(side.opponent()), Player::Computer(_)))
    }
}
