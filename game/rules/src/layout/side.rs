use crate::UnknownName;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// One of the two armies. A battle has no more, so this enum is exhaustive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    /// The side that goes first.
    Allies,
    /// The side that goes second.
    Axis,
}

impl Side {
    /// Both, in the order that they play.
    pub const BOTH: [Self; 2] = [Self::Allies, Self::Axis];
    /// The side that a mission is written for. The difficulty helps it, unless [told otherwise](crate::Battle::assisting).
    pub const PLAYER: Self = Self::Allies;

    /// The other side.
    pub fn opponent(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// What files and the command line call it.
    #[inline]
    pub fn id(self) -> &'static str {
        ["allies", "axis"][self as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Side {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("side", name, &Self::BOTH.map(|side| (side.id(), side)))
    }
}
