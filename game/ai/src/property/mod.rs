//! The named numbers that a brain can weigh: the game's own, then those that plugins register.

mod action;
mod foresight;
mod lasting;
mod soldier;
mod stealth;
mod tile;
mod turn;
mod vehicles;

pub use foresight::Foresight;
pub use stealth::NOTICED;
pub use turn::Forecast;

use crate::board::{PlannedAction, Soldier};
use bocage_rules::{BrainProperty, Prospect, Tile, Unit, UnknownName, View};
use bocage_utility::{Property, same_name};

pub const FOLLOW_UP: &str = "follow_up";
pub const FIRE_ON_THE_WAY: &str = "fire_on_the_way";

/// The properties that draw a unit towards the enemy or an objective.
pub const SEEKING: [&str; 4] = ["progress", "enemy_progress", "objective_progress", "enemy_nearness"];

/// One of the game's own properties.
struct Builtin {
    name: &'static str,
    range: [f64; 2],
    read: fn(&Reading) -> f64,
    /// How to read it for a whole turn, if its value there is not just the sum of the choices'.
    of_turn: Option<fn(&Forecast) -> f64>,
}

impl Builtin {
    const fn new(name: &'static str, range: [f64; 2], read: fn(&Reading) -> f64) -> Self {
        Self { name, range, read, of_turn: None }
    }

    const fn of_turn(self, read: fn(&Forecast) -> f64) -> Self {
        Self { of_turn: Some(read), ..self }
    }
}

fn builtins() -> impl Iterator<Item = &'static Builtin> {
    [action::ALL, lasting::ALL, foresight::ALL, tile::ALL, soldier::ALL, vehicles::ALL, stealth::ALL]
        .into_iter()
        .flatten()
}

/// Refuses a property that an option cannot read while it scores a whole turn.
pub fn check_of_turn(name: &str) -> Result<(), UnknownName> {
    let known: Vec<_> = builtins().filter(|it| it.of_turn.is_some()).map(|it| (it.name, ())).collect();
    let name = known.iter().map(|(known, ())| *known).find(|known| same_name(known, name)).unwrap_or(name);
    UnknownName::choose("property of a turn", name, &known)
}

/// Every property, by the index that the evaluator asks for.
pub struct Catalogue {
    builtins: Vec<&'static Builtin>,
    registered: Vec<&'static BrainProperty>,
}

impl Catalogue {
    pub fn new() -> Self {
        Self { builtins: builtins().collect(), registered: BrainProperty::all() }
    }

    pub fn properties(&self) -> Result<Vec<Property>, bocage_utility::Error> {
        let builtins = self.builtins.iter().map(|it| (it.name, it.range));
        let all = builtins.chain(self.registered.iter().map(|it| (it.name(), it.range())));
        all.map(|(name, [min, max])| Property::new(name, min, max)).collect()
    }

    pub fn read(&self, index: usize, reading: &Reading) -> f64 {
        match self.builtins.get(index) {
            Some(builtin) if reading.scope == Scope::OwnPart && builtin.of_turn.is_some() => 0.0,
            Some(builtin) => (builtin.read)(reading),
            None => self.registered.get(index - self.builtins.len()).map_or(0.0, |it| reading.read_registered(it)),
        }
    }

    pub fn read_turn(&self, index: usize, forecast: &Forecast) -> f64 {
        self.builtins.get(index).and_then(|builtin| builtin.of_turn).map_or(0.0, |read| read(forecast))
    }
}

/// What properties are read from: a unit on a tile, and what it would do there.
#[derive(Clone, Copy)]
pub struct Reading<'r, 'a> {
    pub soldier: &'r Soldier<'a>,
    /// The rounds over which the brain forgets a sighting.
    pub memory: u32,
    /// None while the unit is only being asked what it could do next, so that the asking ends.
    pub foresight: Option<&'r dyn Foresight>,
    pub tile: Tile,
    /// Whether the unit stays as it is. A vehicle may drive to its own tile, to turn there.
    pub stays: bool,
    /// The action being scored, with the unit as it would be when taking it.
    pub planned: Option<(&'r Unit, &'r PlannedAction<'r>)>,
    /// The action that the unit has in mind for the tile, which may fell an enemy who threatens it.
    pub intent: Option<&'r PlannedAction<'r>>,
    pub follow_up: f64,
    pub scope: Scope,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Whole,
    /// The properties that the search reads for the whole turn count as 0.
    OwnPart,
}

impl<'a> Reading<'_, 'a> {
    fn read_registered(&self, property: &BrainProperty) -> f64 {
        let unit = self.soldier.unit;
        match self.planned {
            Some((actor, planned)) => property.read(&Prospect::new(self.view(), actor, Some(&planned.plan))),
            None => property.read(&Prospect::new(self.view(), &unit.supposing(self.tile, unit.ap()), None)),
        }
    }

    fn view(&self) -> &'a View {
        self.soldier.board.view
    }

    fn wounds(&self, unit: &Unit) -> f64 {
        self.view().full_health(unit).saturating_sub(unit.health()).into()
    }
}
