//! The shapes of the files in `assets/rules`.

use crate::{Name, StepCosts, UnknownName};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, str::FromStr};

/// How much the odds favour the player, and how well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Difficulty {
    /// Generous assists.
    Easy,
    /// Slight assists.
    #[default]
    Normal,
    /// The same odds for both sides.
    Hard,
    /// The same odds, against the strongest brain.
    Expert,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// What files and the command line call it.
    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::among("difficulty", name, Self::ALL, Self::id)
    }
}

/// The `version` key of a typed file whose format is at version 1.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "u32")]
pub(crate) struct Version1;

impl TryFrom<u32> for Version1 {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        let unknown = || format!("this file is of format version {version}, and this game reads version 1");
        (version == 1).then_some(Self).ok_or_else(unknown)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct General {
    #[serde(rename = "version")]
    _version: Version1,
    pub health: u32,
    pub action_points: u32,
    pub sight_range: u32,
    pub round_limit: u32,
    pub search_range: u32,
    pub carried_items: u32,
    pub steps: StepCosts,
    pub chance: ChanceTable,
    pub difficulty: DifficultyTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChanceTable {
    pub base: f64,
    pub no_cover: f64,
    pub half_cover: f64,
    pub full_cover: f64,
    pub flanked: f64,
    pub height: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DifficultyTable {
    easy: Assists,
    normal: Assists,
    hard: Assists,
    expert: Assists,
}

impl DifficultyTable {
    pub fn of(&self, difficulty: Difficulty) -> &Assists {
        [&self.easy, &self.normal, &self.hard, &self.expert][difficulty as usize]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Assists {
    pub player_falloff: f64,
    pub computer_falloff: f64,
    pub streak: f64,
    pub shield: f64,
    pub multiplier: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Classes {
    #[serde(rename = "version")]
    _version: Version1,
    pub class: BTreeMap<Name, Class>,
}

/// A kind of soldier.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    #[serde(default)]
    pub(crate) items: Vec<Name>,
    #[serde(default)]
    pub(super) actions: Vec<Name>,
    /// Indices into the rulebook's actions.
    #[serde(skip)]
    pub(crate) granted: Vec<usize>,
}

impl Class {
    /// The kinds of item that its soldiers start with.
    pub fn items(&self) -> &[Name] {
        &self.items
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Items {
    #[serde(rename = "version")]
    _version: Version1,
    pub item: BTreeMap<Name, ItemKind>,
}

/// A kind of weapon, or of anything else that can be carried.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    #[serde(default)]
    pub(super) tags: Vec<Name>,
    ammo: Option<u32>,
    pub(crate) spares: Option<Name>,
    stock: Option<Name>,
    #[serde(default)]
    damage: u32,
    #[serde(default)]
    noise: u32,
    #[serde(default)]
    pub(super) actions: Vec<Name>,
    /// Indices into the rulebook's actions.
    #[serde(skip)]
    pub(crate) granted: Vec<usize>,
}

impl ItemKind {
    /// How much ammunition it holds, if it is a weapon.
    pub fn capacity(&self) -> Option<u32> {
        self.ammo
    }

    /// The stock that it adds one to when it is picked up, if it is a supply.
    pub fn stock(&self) -> Option<&str> {
        self.stock.as_deref()
    }

    /// What a plain hit with it does.
    pub fn damage(&self) -> u32 {
        self.damage
    }

    /// The distance within which calm units hear it fired.
    pub fn noise(&self) -> u32 {
        self.noise
    }
}
