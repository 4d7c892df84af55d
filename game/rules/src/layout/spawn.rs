use crate::{Direction, Name, Side, Tile, format::Since};
use serde::{Deserialize, Serialize};

/// A unit as it starts a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spawn {
    /// What it is called; may be empty.
    pub name: String,
    /// Whose it is.
    pub side: Side,
    /// A class of the rule tables.
    pub class: Name,
    /// Where it stands. For a vehicle, this is its north-west tile.
    pub at: Tile,
    /// Which way it looks. A watched arc depends on this, and sight does not.
    pub facing: Direction,
    /// Whether it starts unaware of the enemy.
    pub calm: bool,
    /// Units of one side and group are alerted together.
    pub group: Option<Name>,
    /// Its own brain, in place of the difficulty's.
    pub brain: Option<Name>,
    /// Whether, with no brain of its own, it plays by the next difficulty's on easy and on normal.
    pub veteran: bool,
    /// The tiles that it walks between, in a loop, while calm.
    pub patrol: Vec<Tile>,
    /// Its health, if not full; 0 starts it downed or dead.
    pub health: Option<u32>,
    /// Its action points in the first turn, if not the usual.
    pub ap: Option<u32>,
    /// What it carries, if not what its class does.
    pub items: Option<Vec<Name>>,
    /// Stocks that differ from the usual.
    pub stock: Vec<(Name, u32)>,
    /// Statuses that it starts with, and their turns.
    pub statuses: Vec<(Name, u32)>,
    /// Whether it stays off the field until a trigger brings its group.
    pub reserve: bool,
    /// Its perks, beside those of its class.
    #[serde(default, with = "Since::<2>")]
    pub perks: Vec<Name>,
    /// Counts of its perks and statuses that differ from the usual.
    #[serde(default, with = "Since::<2>")]
    pub counts: Vec<(Name, u32)>,
    /// Whether it is a passenger of the vehicle that covers its tile.
    #[serde(default, with = "Since::<2>")]
    pub aboard: bool,
}

impl Spawn {
    /// Whether a name, as a trigger or an objective gives one, is its group's or its own.
    pub fn is_called(&self, name: &Name) -> bool {
        self.group.as_ref() == Some(name) || !self.name.is_empty() && *Name::from(&*self.name) == **name
    }

    /// An alert, unhurt unit with its class's kit.
    pub fn new(side: Side, class: &str, at: Tile) -> Self {
        Self {
            name: String::new(),
            side,
            class: class.into(),
            at,
            facing: Direction::South,
            calm: false,
            group: None,
            brain: None,
            veteran: false,
            patrol: Vec::new(),
            health: None,
            ap: None,
            items: None,
            stock: Vec::new(),
            statuses: Vec::new(),
            reserve: false,
            perks: Vec::new(),
            counts: Vec::new(),
            aboard: false,
        }
    }

    pub(crate) fn starts_standing(&self) -> bool {
        !self.reserve && self.health != Some(0)
    }
}
