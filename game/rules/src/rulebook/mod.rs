//! The rule tables and the registry of plugins, checked against each other.

mod action_info;
mod checks;
mod condition_info;
mod error;
mod layer;
mod load;
mod overrides;
mod saved;
mod sets;
mod sources;
mod tables;
mod texts;
mod variant;

pub use action_info::ActionInfo;
pub use condition_info::ConditionInfo;
pub use error::RulebookError;
pub(crate) use sources::Sources;
pub(crate) use tables::{Assists, ChanceTable, Garrison, Version1};
pub use tables::{Class, Difficulty, ItemKind};

use crate::{Field, Item, Layout, Mission, Name, Registration, Spawn, StepCosts, UnknownName, layout::Footprint};
use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

/// Sorted by id, and hashed too, since the brains look things up by the million.
type ById<T> = indexmap::IndexMap<Name, T, rustc_hash::FxBuildHasher>;

/// Every number and every plugin that a battle is played by.
pub struct Rulebook {
    general: tables::General,
    classes: ById<Class>,
    items: ById<ItemKind>,
    actions: Vec<ActionInfo>,
    statuses: ById<ConditionInfo>,
    zones: ById<ConditionInfo>,
    perks: ById<ConditionInfo>,
    /// Its place among the rule sets, and the rulebooks of the others, each made when first asked for.
    set: usize,
    others: [OnceLock<Result<Arc<Self>, RulebookError>>; Self::SETS.len()],
    /// Those of every set, and those of this one.
    registrations: Arc<[Registration]>,
    active: Vec<Registration>,
    /// What mods have changed, in order.
    changes: Vec<overrides::Change>,
    sources: Sources,
    reaction_range: Option<u32>,
    /// Whether any class or item has stats, and any item perks. Most questions about a unit are quicker if not.
    has_stat_tables: bool,
    has_item_perks: bool,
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

    /// Every perk, sorted by id.
    pub fn perks(&self) -> impl Iterator<Item = &ConditionInfo> {
        self.perks.values()
    }

    /// The perk with an id.
    pub fn perk(&self, id: &str) -> Result<&ConditionInfo, UnknownName> {
        find("perk", &self.perks, id)
    }

    /// Every perk, status and kind of zone.
    pub fn conditions(&self) -> impl Iterator<Item = &ConditionInfo> {
        self.perks().chain(self.statuses()).chain(self.zones())
    }

    /// The perk or status that keeps the count with an id.
    pub fn counter(&self, id: &str) -> Result<&ConditionInfo, UnknownName> {
        let known = || self.conditions().filter(|it| it.keeps_count()).map(ConditionInfo::id);
        self.find_counter(id).ok_or_else(|| UnknownName::new("perk or status with a `count`", id, known()))
    }

    pub(crate) fn find_counter(&self, id: &str) -> Option<&ConditionInfo> {
        [&self.perks, &self.statuses].into_iter().filter_map(|it| it.get(id)).find(|it| it.keeps_count())
    }

    /// All that is registered, whatever its rule set.
    pub fn registrations(&self) -> &[Registration] {
        &self.registrations
    }

    /// The ids of the classes, sorted.
    pub fn class_ids(&self) -> impl Iterator<Item = &str> {
        self.classes.keys().map(|id| &**id)
    }

    /// The class with an id.
    pub fn class(&self, id: &str) -> Result<&Class, UnknownName> {
        find("class", &self.classes, id)
    }

    /// The ids of the kinds of item, sorted.
    pub fn item_ids(&self) -> impl Iterator<Item = &str> {
        self.items.keys().map(|id| &**id)
    }

    /// The id of the supply that stands for one of a stock.
    pub fn supply_of(&self, stock: &str) -> Option<&str> {
        self.items.iter().find(|(_, kind)| kind.stock() == Some(stock)).map(|(id, _)| &**id)
    }

    /// How many items a soldier has room for. Supplies take none.
    pub fn carried_items(&self) -> usize {
        self.general.carried_items as usize
    }

    /// The kind of item with an id.
    pub fn item(&self, id: &str) -> Result<&ItemKind, UnknownName> {
        find("item", &self.items, id)
    }

    /// The health of an unhurt unit whose [stats](crate::View::stat) are the usual.
    pub fn full_health(&self) -> u32 {
        self.general.health
    }

    /// The action points that such a unit gets each turn.
    pub fn action_points(&self) -> u32 {
        self.general.action_points
    }

    /// The greatest distance at which such a unit sees.
    #[inline]
    pub fn sight_range(&self) -> u32 {
        self.general.sight_range
    }

    /// At night, the greatest distance at which such a unit sees someone on an unlit tile. With 0, night hides nothing.
    #[inline]
    pub fn night_sight(&self) -> u32 {
        self.general.night_sight
    }

    /// The greatest distance at which such a unit, while calm, notices someone ahead. With 0, it notices all that
    /// it sees, and nobody is taken by surprise.
    #[inline]
    pub fn notice_range(&self) -> u32 {
        self.general.notice_range
    }

    /// The distance within which a calm unit notices anyone as its turn begins, whichever way it faces.
    pub fn notice_behind(&self) -> u32 {
        self.general.notice_behind
    }

    pub(crate) fn noises_are_placed(&self) -> bool {
        self.general.noises_are_placed
    }

    /// The rounds after which a simulated battle is a draw.
    pub fn round_limit(&self) -> u32 {
        self.general.round_limit
    }

    /// The rounds by which reserves are announced before they come.
    pub(crate) fn reserve_notice(&self) -> u32 {
        self.general.reserve_notice
    }

    pub(crate) fn has_stat_tables(&self) -> bool {
        self.has_stat_tables
    }

    pub(crate) fn has_item_perks(&self) -> bool {
        self.has_item_perks
    }

    pub(crate) fn garrison(&self) -> &Garrison {
        &self.general.skirmish
    }

    pub(crate) fn alarm_is_known(&self) -> bool {
        self.general.alarm_is_known
    }

    pub(crate) fn enemies_are_counted(&self) -> bool {
        self.general.enemies_are_counted
    }

    pub(crate) fn rout_wins(&self) -> bool {
        self.general.rout_wins
    }

    /// The tiles that a unit of its class takes up at its start.
    pub fn spot_of(&self, spawn: &Spawn) -> crate::Spot {
        self.footprint(spawn).spot()
    }

    pub(crate) fn footprint(&self, spawn: &Spawn) -> Footprint {
        Footprint { at: spawn.at, extent: self.classes.get(&spawn.class).map_or(0, |class| class.size() - 1) }
    }

    pub(crate) fn search_range(&self) -> u32 {
        self.general.search_range
    }

    /// The greatest distance at which any status or zone reacts, if each has a limit.
    pub(crate) fn reaction_range(&self) -> Option<u32> {
        self.reaction_range
    }

    pub(crate) fn step_costs(&self) -> StepCosts {
        self.general.steps
    }

    /// A layout's terrain as it starts. The layout must have passed `Layout::check_size`.
    pub(crate) fn field(&self, layout: Arc<Layout>) -> Field {
        Field::new(layout, self.general.steps, &self.general.crushed)
    }

    /// What cover that faces the shooter adds to his chance to hit, which is less than 0.
    pub fn cover_worth(&self, cover: crate::Cover) -> f64 {
        let table = self.chance_table();
        (if cover == crate::Cover::Half { table.half_cover } else { table.full_cover }) - table.no_cover
    }

    pub(crate) fn chance_table(&self) -> &ChanceTable {
        &self.general.chance
    }

    pub(crate) fn assists(&self, difficulty: Difficulty) -> &Assists {
        self.general.difficulty.of(difficulty)
    }

    /// An item of a kind as it is issued: a weapon comes loaded.
    pub(crate) fn issue(&self, kind: &Name) -> Item {
        Item::new(kind.clone(), self.items.get(kind).and_then(ItemKind::capacity))
    }

    /// The kinds of item that a unit starts with.
    pub(crate) fn kit<'a>(&'a self, spawn: &'a Spawn) -> &'a [Name] {
        spawn.items.as_deref().or_else(|| Some(&self.classes.get(&spawn.class)?.items)).unwrap_or_default()
    }

    /// The stocks that a unit's actions start it with, and its spare ammunition.
    pub(crate) fn starting_stock(&self, spawn: &Spawn, mission: &Mission) -> BTreeMap<Name, u32> {
        let items = || self.kit(spawn).iter().filter_map(|kind| self.items.get(kind));
        let spares = items().filter_map(|kind| kind.spares.clone().zip(kind.spare_count.or(mission.spare_ammo)));
        let class = self.classes.get(&spawn.class);
        let perks = self.perks_of(spawn).into_iter().filter_map(|id| self.perks.get(&id));
        let granted = class.into_iter().flat_map(|class| &class.granted);
        let granted = granted.chain(items().flat_map(|kind| &kind.granted)).chain(perks.flat_map(|perk| &perk.granted));
        let stocks =
            granted.flat_map(|index| self.actions[*index].stock()).chain(class.into_iter().flat_map(|it| &it.stock));
        stocks.map(|(name, amount)| (name.clone(), *amount)).chain(spares).collect()
    }

    /// The perks of a unit's class, then its own.
    pub(crate) fn perks_of(&self, spawn: &Spawn) -> Vec<Name> {
        let mut perks = self.classes.get(&spawn.class).map(|class| class.perks.clone()).unwrap_or_default();
        for perk in &spawn.perks {
            perks.extend((!perks.contains(perk)).then(|| perk.clone()));
        }
        perks
    }

    pub(crate) fn stock_names(&self, spawn: &Spawn, mission: &Mission) -> Vec<Name> {
        let armed = self.kit(spawn).iter().any(|kind| self.issue(kind).ammo().is_some());
        self.starting_stock(spawn, mission).into_keys().chain(armed.then(|| Item::AMMO.into())).collect()
    }
}

fn find<'a, T>(what: &'static str, table: &'a ById<T>, id: &str) -> Result<&'a T, UnknownName> {
    table.get(id).ok_or_else(|| UnknownName::new(what, id, table.keys().map(|known| &**known)))
}
