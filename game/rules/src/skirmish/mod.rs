//! Missions on generated maps.
//!
//! A road is laid across the field, and the land on both sides is cut into plots. The plots get
//! their buildings, then their borders, then the mission its objects and soldiers, and last of all
//! the plots are dressed. No step cuts a tile off from the rest, so no map is ever thrown away.

mod armour;
mod borders;
mod building;
mod catalogue;
mod dressing;
mod fair;
mod footprint;
mod garrison;
mod homestead;
mod houses;
mod night;
mod site;
mod survey;

use crate::{Layout, Message, Rulebook, TimeOfDay, UnknownName};
use std::{fmt, str::FromStr};

const PREFIX: &str = "skirmish";

/// What a generated map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landscape {
    /// Hedged fields, with mortars to destroy.
    Fields,
    /// A farm, with a radio upstairs.
    Farm,
    /// A village street, with a tower on its square.
    Village,
    /// Hedged fields, with vehicles on both sides under rules that have any.
    Armour,
    /// Fields and a cottage, the same from either end, for two equal squads.
    Fair,
    /// A village in which every building can be entered, and no two are alike.
    Hamlet,
}

impl Landscape {
    /// Every landscape.
    pub const ALL: &[Self] = &[Self::Fields, Self::Farm, Self::Village, Self::Armour, Self::Fair, Self::Hamlet];

    /// What the command line calls it.
    pub fn id(self) -> &'static str {
        ["fields", "farm", "village", "armour", "fair", "hamlet"][self as usize]
    }

    /// Its name for the player.
    pub fn label(self) -> Message {
        Message::new(&format!("skirmish-{}", self.id()))
    }
}

/// How large a generated map is, and so how many hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldSize {
    /// 34 by 24 tiles.
    Small,
    /// 44 by 30 tiles.
    #[default]
    Medium,
    /// 56 by 38 tiles.
    Large,
}

impl FieldSize {
    /// Every size, from the smallest.
    pub const ALL: &[Self] = &[Self::Small, Self::Medium, Self::Large];

    /// What the command line calls it.
    pub fn id(self) -> &'static str {
        self.pick(["small", "medium", "large"])
    }

    /// Its name for the player.
    pub fn label(self) -> Message {
        Message::new(&format!("skirmish-{}", self.id()))
    }

    fn pick<T: Copy>(self, small_to_large: [T; 3]) -> T {
        small_to_large[self as usize]
    }
}

/// The recipe of a generated mission. The same recipe always gives the same layout.
///
/// ```
/// use bocage_rules::{FieldSize, Landscape, Skirmish};
///
/// let skirmish = Skirmish::new(7).with_kind(Landscape::Village).with_size(FieldSize::Small);
/// assert_eq!(skirmish.to_string(), "skirmish:7:village:small");
/// assert_eq!(skirmish.layout().width(), 34);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skirmish {
    seed: u64,
    kind: Landscape,
    size: FieldSize,
    is_night: bool,
}

/// Why text that starts with `skirmish` names none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0}; write skirmish:SEED, and if you like :fields, :farm, :village, :hamlet, :armour or :fair, then :small, :medium or :large, and :night"
)]
pub struct SkirmishError(String);

impl Skirmish {
    /// A map of medium size, whose landscape goes by the seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, kind: Landscape::ALL[(seed % 3) as usize], size: FieldSize::default(), is_night: false }
    }

    /// The buildings of a hamlet, each on a field of its own size and with its name as the mission's id.
    pub fn buildings() -> impl Iterator<Item = Layout> {
        houses::HOUSES.iter().map(|(name, house)| house.layout(name))
    }

    /// The same, in a landscape.
    pub fn with_kind(self, kind: Landscape) -> Self {
        Self { kind, ..self }
    }

    /// The same, at a size.
    pub fn with_size(self, size: FieldSize) -> Self {
        Self { size, ..self }
    }

    /// The same, by night or in the daylight that goes by the seed.
    pub fn with_night(self, is_night: bool) -> Self {
        Self { is_night, ..self }
    }

    /// Reads `skirmish:SEED[:KIND][:SIZE][:night]`. Text that starts otherwise gives `None`.
    pub fn parse(text: &str) -> Option<Result<Self, SkirmishError>> {
        let mut parts = text.split(':').map(str::trim);
        parts.next().filter(|word| word.eq_ignore_ascii_case(PREFIX))?;
        let seed = parts.next().and_then(|seed| u64::from_str(seed).ok());
        let seed = seed.ok_or_else(|| SkirmishError(format!("a seed is a whole number from 0 to {}", u64::MAX)));
        Some(seed.and_then(|seed| parts.try_fold(Self::new(seed), Self::with_word)))
    }

    fn with_word(self, word: &str) -> Result<Self, SkirmishError> {
        let kinds = Landscape::ALL.iter().map(|kind| (kind.id(), self.with_kind(*kind)));
        let sizes = FieldSize::ALL.iter().map(|size| (size.id(), self.with_size(*size)));
        let choices: Vec<_> = kinds.chain(sizes).chain([(TimeOfDay::Night.id(), self.with_night(true))]).collect();
        UnknownName::choose("kind or size", word, &choices).map_err(|unknown| SkirmishError(unknown.to_string()))
    }

    /// Makes the mission, with the garrison of a rulebook's set. Its terrain is the same under every set.
    pub fn layout_for(self, rules: &Rulebook) -> Layout {
        let mut layout = self.layout();
        layout.mission.rules = Some(rules.set().into());
        if let Some(field) = layout.field(rules).ok().filter(|_| self.kind != Landscape::Fair) {
            garrison::relieve(&mut layout, &field, rules.garrison());
            if self.kind == Landscape::Armour {
                armour::add(&mut layout, &field, rules);
            }
        }
        layout
    }

    /// Makes the mission with the first rule set's garrison. It names no set.
    pub fn layout(self) -> Layout {
        let (width, depth) = self.size.pick([(34, 24), (44, 30), (56, 38)]);
        let is_fair = self.kind == Landscape::Fair;
        let mut site = site::Site::new(if is_fair { width / 2 } else { width }, depth, self.seed);
        let survey = survey::Survey::of(&mut site, self.kind, self.size);
        let buildings = homestead::build(&mut site, &survey, self.kind);
        borders::enclose(&mut site, &survey);
        match is_fair {
            true => fair::muster(&mut site, &survey),
            false => garrison::muster(&mut site, &survey, &buildings, self.kind, self.size),
        }
        dressing::dress(&mut site, &survey, &buildings);
        let mut layout = if is_fair { fair::doubled(&site.layout) } else { site.layout };
        if self.is_night {
            night::fall(&mut layout, is_fair);
        }

        let title = self.kind.label().id().to_owned();
        let mission = &mut layout.mission;
        (mission.id, mission.briefing, mission.title) = (self.to_string(), format!("{title}-briefing"), title);
        layout
    }
}

/// The text that [`Skirmish::parse`] reads, without what goes by default.
impl fmt::Display for Skirmish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = Self::new(self.seed);
        write!(f, "{PREFIX}:{}", self.seed)?;
        let words = [
            (self.kind != plain.kind, self.kind.id()),
            (self.size != plain.size, self.size.id()),
            (self.is_night, TimeOfDay::Night.id()),
        ];
        words.into_iter().filter(|(differs, _)| *differs).try_for_each(|(_, word)| write!(f, ":{word}"))
    }
}
