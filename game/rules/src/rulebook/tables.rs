//! The shapes of the files in `assets/rules`.

use super::condition_info::ConditionManifest;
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
    pub night_sight: u32,
    pub notice_range: u32,
    pub notice_behind: u32,
    pub noises_are_placed: bool,
    pub round_limit: u32,
    pub search_range: u32,
    pub carried_items: u32,
    pub reserve_notice: u32,
    pub alarm_is_known: bool,
    /// Whether an objective to clear the field says how many enemies are left on it.
    pub enemies_are_counted: bool,
    pub rout_wins: bool,
    /// The prefabs that vehicles crush, though no blast destroys them.
    pub crushed: Vec<Name>,
    pub steps: StepCosts,
    pub chance: ChanceTable,
    pub difficulty: DifficultyTable,
    pub skirmish: Garrison,
}

/// Who holds a generated map.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Garrison {
    pub defenders: Vec<Name>,
    pub reserves: Vec<Name>,
    pub reserve_round: u32,
    pub exit: bool,
    /// For a map with vehicles: the classes that join the squad, and those that join the defenders.
    pub squad_armour: Vec<Name>,
    pub defending_armour: Vec<Name>,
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
    pub flanked_keeps_cover: bool,
    pub whole_percents: bool,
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
    pub computer_aim: f64,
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

/// Numbers by the name of a [`Stat`](crate::Stat).
pub(crate) type Stats = BTreeMap<Name, i32>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Perks {
    #[serde(rename = "version")]
    _version: Version1,
    #[serde(default)]
    pub perk: BTreeMap<Name, ConditionManifest>,
}

/// A kind of soldier or vehicle.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    /// The side of the square of tiles that it takes up, from 1 to 3. Above 1, it is a vehicle.
    size: Option<u8>,
    /// For a vehicle: how many passengers it takes.
    #[serde(default)]
    seats: u8,
    /// Words by which plugins treat it, such as `tracked`, or `sheltered` for a vehicle whose passengers cannot be shot.
    #[serde(default)]
    tags: Vec<Name>,
    /// What its soldiers carry. The first weapon is in hand.
    #[serde(default)]
    pub(crate) items: Vec<Name>,
    /// Actions that it gets, beside those that name it.
    #[serde(default)]
    pub(super) actions: Vec<Name>,
    /// Actions that it never has, whatever it carries.
    #[serde(default)]
    pub(super) without: Vec<Name>,
    /// Perks that it has, beside those that name it.
    #[serde(default)]
    pub(crate) perks: Vec<Name>,
    /// A table of its stats, where they are not the usual: `{ health = 80, sight = 16 }`.
    #[serde(default)]
    pub(crate) stats: Stats,
    /// A table of its stocks, where they are not those that its actions bring.
    #[serde(default)]
    pub(super) stock: BTreeMap<Name, u32>,
    /// A brain that is asked before the difficulty's, which plays whenever this one finds nothing to do.
    brain: Option<Name>,
    /// Indices into the rulebook's actions.
    #[serde(skip)]
    pub(crate) granted: Vec<usize>,
    #[serde(skip)]
    pub(crate) withheld: Vec<usize>,
}

impl Class {
    /// The greatest [`Self::size`].
    pub(crate) const LARGEST: u8 = 3;

    /// The side of the square of tiles that it takes up.
    pub fn size(&self) -> u8 {
        self.size.unwrap_or(1)
    }

    /// Whether it takes up more than one tile.
    pub fn is_vehicle(&self) -> bool {
        self.size() > 1
    }

    /// How many passengers it takes.
    pub fn seats(&self) -> usize {
        if self.is_vehicle() { self.seats.into() } else { 0 }
    }

    /// Whether it carries a tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// The kinds of item that its soldiers start with.
    pub fn items(&self) -> &[Name] {
        &self.items
    }

    /// The perks that its soldiers have.
    pub fn perks(&self) -> &[Name] {
        &self.perks
    }

    /// The brain that its soldiers ask before the difficulty's.
    pub fn brain(&self) -> Option<&str> {
        self.brain.as_deref()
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
    /// Words by which actions and perks name it.
    #[serde(default)]
    pub(super) tags: Vec<Name>,
    /// Makes it a weapon that holds so many rounds.
    ammo: Option<u32>,
    /// The stock that reloads it, where a mission or `spare_count` limits ammunition.
    pub(crate) spares: Option<Name>,
    /// The reloads that come with it, in every mission.
    pub(crate) spare_count: Option<u32>,
    /// Makes it a supply: once carried, it is one of this stock.
    stock: Option<Name>,
    /// What a plain hit with it does.
    #[serde(default)]
    damage: u32,
    /// The distance within which calm units hear it fired.
    #[serde(default)]
    noise: u32,
    /// Its chance in the open, as `[distance, percent]` pairs with straight lines between. It reaches as far as the
    /// last. Without them, the chance is that of `rules.toml`, and each action has its own range.
    #[serde(default)]
    pub(super) odds: Vec<[u16; 2]>,
    /// A table of what it adds to its bearer's stats. A weapon must be the one in hand.
    #[serde(default)]
    pub(crate) stats: Stats,
    /// Actions that it brings, beside those that name it.
    #[serde(default)]
    pub(super) actions: Vec<Name>,
    /// Indices into the rulebook's actions.
    #[serde(skip)]
    pub(crate) granted: Vec<usize>,
    #[serde(skip)]
    pub(crate) perks: Vec<Name>,
}

impl ItemKind {
    /// Whether it carries a tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// How far it reaches, if it has odds of its own.
    pub fn range(&self) -> Option<u32> {
        self.odds.last().map(|[distance, _]| (*distance).into())
    }

    /// Its chance to hit in the open at a distance, to a whole percent, if it has odds of its own.
    pub fn odds(&self, distance: u32) -> Option<f64> {
        let next = self.odds.partition_point(|[at, _]| u32::from(*at) < distance);
        let [[near, from], [far, to]] =
            [self.odds.get(next.saturating_sub(1))?, self.odds.get(next).or(self.odds.last())?]
                .map(|point| point.map(f64::from));
        let share = if far > near { (f64::from(distance) - near) / (far - near) } else { 0.0 };
        Some((from + (to - from) * share).round() / 100.0)
    }

    /// The nearest and the furthest distance at which its odds are within ten points of their best.
    pub fn good_range(&self) -> Option<[u32; 2]> {
        let mut good = (1..=self.range()?).filter(|distance| self.odds(*distance) >= Some(self.best_odds() - 0.105));
        let nearest = good.next()?;
        Some([nearest, good.next_back().unwrap_or(nearest)])
    }

    pub(crate) fn best_odds(&self) -> f64 {
        f64::from(self.odds.iter().map(|[_, percent]| *percent).max().unwrap_or(0)) / 100.0
    }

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
