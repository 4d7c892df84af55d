//! The pages that set up a battle: a skirmish, and one for two players.

use super::{Pages, Row};
use crate::{
    intent::{Dial, Ingredient, Intent},
    settings::{Setting, cycle},
};
use bocage_content::NEWEST_RULES;
use bocage_rules::{FieldSize, Landscape, Layout, Message, Rulebook, Side, Skirmish};
use bocage_session::{Player, Seats};
use std::{cell::OnceCell, sync::Arc};

/// Short enough to pass on by word of mouth.
const SEEDS: u64 = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Generated(Landscape),
    /// By its place in the list.
    Mission(usize),
}

/// Who is to lead a side.
#[derive(Clone, PartialEq)]
pub enum Leader {
    Person,
    Computer,
    Brain(String),
}

/// Who is to lead each side.
#[derive(Clone, PartialEq)]
pub struct Leaders([Leader; 2]);

impl Leaders {
    const ALLIES: Self = Self([Leader::Person, Leader::Computer]);
    const AXIS: Self = Self([Leader::Computer, Leader::Person]);
    const BOTH: Self = Self([Leader::Person, Leader::Person]);

    /// Steps through the choices of a mission's or a skirmish's page.
    pub fn cycle(&mut self, by: i32) {
        cycle(self, &[Self::ALLIES, Self::AXIS, Self::BOTH], by);
    }

    /// The side whose briefing is shown: the first that a person leads.
    pub fn side(&self) -> Side {
        if self.0[0] != Leader::Person && self.0[1] == Leader::Person { Side::Axis } else { Side::Allies }
    }

    pub fn are_both_people(&self) -> bool {
        *self == Self::BOTH
    }

    pub fn seats(&self) -> Result<Seats, String> {
        let [allies, axis] = self.0.each_ref().map(|leader| match leader {
            Leader::Person => Ok(Player::Person),
            Leader::Computer => Player::computer().map_err(|error| error.to_string()),
            Leader::Brain(name) => Player::named(name).map_err(|error| error.to_string()),
        });
        Ok(Seats::new(allies?, axis?))
    }
}

impl Default for Leaders {
    fn default() -> Self {
        Self::ALLIES
    }
}

pub struct SetUp {
    field: Field,
    size: FieldSize,
    is_night: bool,
    seed: u64,
    /// Whether a digit adds to the seed, where it would otherwise start a new one.
    is_typing: bool,
    /// With none, the page's sides are led as a mission's are, and it offers no mission.
    pub leaders: Option<Leaders>,
    rules: Arc<Rulebook>,
    layout: OnceCell<Layout>,
}

impl SetUp {
    pub fn skirmish(seed: u64, rules: &Arc<Rulebook>) -> Self {
        // Mods are tried under every set as they are read, so the set is there.
        let rules = rules.under(NEWEST_RULES).unwrap_or_else(|_| rules.clone());
        let (field, size) = (Field::Generated(Landscape::Farm), FieldSize::default());
        Self {
            field,
            size,
            is_night: false,
            seed: seed % SEEDS,
            is_typing: false,
            leaders: None,
            rules,
            layout: OnceCell::new(),
        }
    }

    pub fn for_two(seed: u64, rules: &Arc<Rulebook>) -> Self {
        let (field, size) = (Field::Generated(Landscape::Fair), FieldSize::Small);
        Self { field, size, leaders: Some(Leaders::BOTH), ..Self::skirmish(seed, rules) }
    }

    pub fn adjust(&mut self, ingredient: Ingredient, by: i32, missions: usize) {
        (self.layout, self.is_typing) = Default::default();
        match (ingredient, &mut self.leaders) {
            (Ingredient::Field, leaders) => {
                let missions = (0..missions).filter(|_| leaders.is_some()).map(Field::Mission);
                cycle(
                    &mut self.field,
                    &Vec::from_iter(Landscape::ALL.iter().copied().map(Field::Generated).chain(missions)),
                    by,
                );
            }
            (Ingredient::Size, _) => cycle(&mut self.size, FieldSize::ALL, by),
            (Ingredient::Light, _) => self.is_night ^= true,
            (Ingredient::Seed, _) => self.seed = self.seed.checked_add_signed(by.into()).unwrap_or(SEEDS - 1),
            (Ingredient::Player(side), Some(leaders)) => {
                // A class's drill is only a part of a brain.
                let drills = Vec::from_iter(self.rules.class_ids().filter_map(|id| self.rules.class(id).ok()?.brain()));
                let brains = bocage_ai::brain_names().into_iter().filter(|name| !drills.contains(&&**name));
                let all = [Leader::Person, Leader::Computer].into_iter().chain(brains.map(Leader::Brain));
                cycle(&mut leaders.0[side as usize], &Vec::from_iter(all), by);
            }
            (Ingredient::Player(_), None) => {}
        }
    }

    /// Takes the digits among some letters, for as long as the number is not too large.
    pub fn type_seed(&mut self, letters: &str) {
        for digit in letters.chars().filter_map(|letter| letter.to_digit(10)) {
            let before = if std::mem::replace(&mut self.is_typing, true) { self.seed } else { 0 };
            self.seed = before.checked_mul(10).and_then(|it| it.checked_add(digit.into())).unwrap_or(before);
            self.layout.take();
        }
    }

    pub fn erase_seed(&mut self) {
        (self.seed, self.is_typing, self.layout) = (self.seed / 10, true, OnceCell::new());
    }

    pub fn layout<'a>(&'a self, missions: &'a [Layout]) -> Option<&'a Layout> {
        match self.field {
            Field::Mission(place) => missions.get(place),
            Field::Generated(kind) => {
                let skirmish = Skirmish::new(self.seed).with_kind(kind).with_size(self.size).with_night(self.is_night);
                Some(self.layout.get_or_init(|| skirmish.layout_for(&self.rules)))
            }
        }
    }
}

impl Pages<'_> {
    pub(super) fn set_up_rows(&self, set_up: &SetUp) -> Vec<Row> {
        let (say, leaders) = (|id: &str| self.words.say(id), set_up.leaders.as_ref().unwrap_or(self.leaders));
        let choice = |label: &str, value, ingredient| Row::Choice(say(label), value, Dial::SetUp(ingredient));
        let Some(layout) = set_up.layout(self.missions) else { return Vec::new() };
        let mut rows = self.situation(layout, leaders);
        rows.push(self.button("menu-start", Intent::StartSetUp));
        let field = match set_up.field {
            Field::Generated(Landscape::Fair) => say("skirmish-fair-map"),
            Field::Generated(kind) => self.words.say(kind.label()),
            Field::Mission(_) => {
                self.words.say(Message::new("skirmish-mission").words("title", self.words.title(&layout.mission.title)))
            }
        };
        rows.push(choice("skirmish-kind", field, Ingredient::Field));
        if matches!(set_up.field, Field::Generated(_)) {
            let label = if self.controls.is_pad { "skirmish-seed" } else { "skirmish-seed-typed" };
            rows.push(choice("skirmish-size", self.words.say(set_up.size.label()), Ingredient::Size));
            let light = if set_up.is_night { "skirmish-night" } else { "skirmish-day" };
            rows.push(choice("skirmish-light", say(light), Ingredient::Light));
            rows.push(choice(label, set_up.seed.to_string(), Ingredient::Seed));
        }
        match &set_up.leaders {
            Some(leaders) => rows.extend(Side::BOTH.map(|side| {
                let leader = match &leaders.0[side as usize] {
                    Leader::Person => Message::new("leader-person"),
                    Leader::Computer => Message::new("leader-computer"),
                    Leader::Brain(name) => Message::new("leader-brain").words("name", name),
                };
                choice(&format!("side-{side}"), self.words.say(leader), Ingredient::Player(side))
            })),
            None => rows.push(self.lead_row()),
        }
        rows.extend((!leaders.are_both_people()).then(|| self.choice(Setting::Difficulty)));
        rows
    }

    pub(super) fn lead_row(&self) -> Row {
        let value =
            if self.leaders.are_both_people() { "lead-both".into() } else { format!("side-{}", self.leaders.side()) };
        Row::Choice(self.words.say("lead"), self.words.say(&*value), Dial::Lead)
    }
}
