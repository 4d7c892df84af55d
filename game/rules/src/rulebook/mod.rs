//! The rule tables and the registry of plugins, checked against each other.

mod action_info;
mod condition_info;
mod load;
mod sources;
mod tables;

pub use action_info::ActionInfo;
pub use condition_info::ConditionInfo;
pub use load::RulebookError;
pub(crate) use sources::Sources;
pub(crate) use tables::{Assists, ChanceTable, Version1};
pub use tables::{Class, Difficulty, ItemKind};

use crate::{Item, Name, Registration, StepCosts, UnknownName};
use std::collections::BTreeMap;

/// Every number and every plugin that a battle is played by.
pub struct Rulebook {
    general: tables::General,
    classes: BTreeMap<Name, Class>,
    items: BTreeMap<Name, ItemKind>,
    actions: Vec<ActionInfo>,
    statuses: BTreeMap<Name, ConditionInfo>,
    zones: BTreeMap<Name, ConditionInfo>,
    registrations: Vec<Registration>,
    sources: Sources,
}

impl Rulebook {
    /// Every action, sorted by id.
    pub fn actions(&self) -> &[ActionInfo] {
        &self.actions
    }

    /// The action with an id.
    pub fn action(&self, id: &str) -> Result<&ActionInfo, UnknownName> {
        let found = self.actions.iter().find(|action| action.id() == id);
        found.ok_or_else(|| UnknownName::new("action", id, self.actions.iter().map(ActionInfo::id)))
    }

    /// Every status, sorted by id.
    pub fn statuses(&self) -> impl Iterator<Item = &ConditionInfo> {
        self.statuses.values()
    }

    /// The status with an id.
    pub fn status(&self, id: &str) -> Result<&ConditionInfo, UnknownName> {
        find("status", &self.statuses, id)
    }

    /// Every kind of zone, sorted by id.
    pub fn zones(&self) -> impl Iterator<Item = &ConditionInfo> {
        self.zones.values()
    }

    /// The kind of zone with an id.
    pub fn zone(&self, id: &str) -> Result<&ConditionInfo, UnknownName> {
        find("zone", &self.zones, id)
    }

    /// The ids of the classes, sorted.
    pub fn class_ids(&self) -> impl Iterator<Item = &str> {
        self.classes.keys().map(|id| &**id)
    }

    /// The class with an id.
    pub fn class(&self, id: &str) -> Result<&Class, UnknownName> {
        find("class", &self.classes, id)
    }

    /// The kind of item with an id.
    pub fn item(&self, id: &str) -> Result<&ItemKind, UnknownName> {
        find("item", &self.items, id)
    }

    /// The health of an unhurt unit.
    pub fn full_health(&self) -> u32 {
        self.general.health
    }

    /// The action points that a unit gets each turn.
    pub fn action_points(&self) -> u32 {
        self.general.action_points
    }

    /// The greatest distance at which a unit sees.
    pub fn sight_range(&self) -> u32 {
        self.general.sight_range
    }

    /// The rounds after which a simulated battle is a draw.
    pub fn round_limit(&self) -> u32 {
        self.general.round_limit
    }

    pub(crate) fn search_range(&self) -> u32 {
        self.general.search_range
    }

    pub(crate) fn step_costs(&self) -> StepCosts {
        self.general.steps
    }

    pub(crate) fn chance_table(&self) -> &ChanceTable {
        &self.general.chance
    }

    pub(crate) fn assists(&self, difficulty: Difficulty) -> &Assists {
        self.general.difficulty.of(difficulty)
    }

    pub(crate) fn registrations(&self) -> impl Iterator<Item = &Registration> {
        self.registrations.iter()
    }

    /// An item of a kind as it is issued: a weapon comes loaded.
    pub(crate) fn issue(&self, kind: &Name) -> Item {
        Item::new(kind.clone(), self.items.get(kind).and_then(ItemKind::capacity))
    }

    /// The stocks that a class's actions, and its items', start it with.
    pub(crate) fn starting_stock(&self, class: &Class) -> BTreeMap<Name, u32> {
        let from_items = class.items.iter().filter_map(|kind| self.items.get(kind)).flat_map(|kind| &kind.granted);
        let stocks = class.granted.iter().chain(from_items).flat_map(|index| self.actions[*index].stock());
        stocks.map(|(name, amount)| (name.clone(), *amount)).collect()
    }

    pub(crate) fn stock_names(&self, class: &Class) -> Vec<Name> {
        let armed = class.items.iter().any(|kind| self.issue(kind).ammo().is_some());
        self.starting_stock(class).into_keys().chain(armed.then(|| Item::AMMO.into())).collect()
    }
}

fn find<'a, T>(what: &'static str, table: &'a BTreeMap<Name, T>, id: &str) -> Result<&'a T, UnknownName> {
    table.get(id).ok_or_else(|| UnknownName::new(what, id, table.keys().map(|known| &**known)))
}
