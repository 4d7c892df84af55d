//! What applies to a unit, and the stats that follow from it.

use super::{Unit, View, senses::USUAL_VISIBILITY, world::World};
use crate::{ConditionInfo, Context, Name, Rulebook, Stat, Strike};

/// The most health that anything can give a unit.
const MOST_HEALTH: u32 = 10_000;

impl Rulebook {
    /// A unit's perks, those of its items, and its statuses.
    pub(crate) fn borne_by<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = &'a ConditionInfo> {
        let items = unit.items_in_use().filter(|_| self.has_item_perks()).filter_map(|it| self.item(it.kind()).ok());
        let perks = unit.perks.iter().chain(items.flat_map(|kind| &kind.perks)).filter_map(|id| self.perk(id).ok());
        let aboard = unit.is_aboard().then(|| self.perks().filter(|perk| perk.is_for_passengers()));
        perks.chain(aboard.into_iter().flatten()).chain(unit.statuses().filter_map(|(id, _)| self.status(id).ok()))
    }

    /// A stat wherever the unit stands, and so without zones.
    pub(crate) fn own_stat(&self, unit: &Unit, stat: &str) -> u32 {
        let value = self.stat(unit, stat, self.usual(stat), self.borne_by(unit), |_, _| {}).max(0).unsigned_abs();
        if stat == Stat::HEALTH { value.clamp(1, MOST_HEALTH) } else { value }
    }

    fn usual(&self, stat: &str) -> u32 {
        match stat {
            Stat::HEALTH => self.full_health(),
            Stat::ACTION_POINTS => self.action_points(),
            Stat::SIGHT => self.sight_range(),
            Stat::NIGHT_SIGHT => self.night_sight(),
            Stat::NOTICE => self.notice_range(),
            Stat::VISIBILITY => USUAL_VISIBILITY,
            Stat::AIM | Stat::MOVE => 0,
            _ => self.find_counter(stat).and_then(ConditionInfo::most_count).map_or(0, u32::from),
        }
    }

    /// `note` is told of each change, with the id of the message that names its cause.
    fn stat<'a>(
        &self,
        unit: &Unit,
        stat: &str,
        usual: u32,
        conditions: impl Iterator<Item = &'a ConditionInfo>,
        mut note: impl FnMut(&dyn Fn() -> Name, i32),
    ) -> i32 {
        let mut value = i32::try_from(usual).unwrap_or(i32::MAX);
        let mut change = |value: &mut i32, to: i32, cause: &dyn Fn() -> Name| {
            if to != *value {
                note(cause, to.saturating_sub(std::mem::replace(value, to)));
            }
        };
        if self.has_stat_tables() {
            let own = self.class(unit.class()).ok().and_then(|class| class.stats.get(stat));
            own.inspect(|own| change(&mut value, **own, &|| format!("class-{}", unit.class()).as_str().into()));
            for item in unit.items_in_use() {
                let added = self.item(item.kind()).ok().and_then(|kind| kind.stats.get(stat)).copied();
                let sum = value.saturating_add(added.unwrap_or(0));
                change(&mut value, sum, &|| format!("item-{}", item.kind()).as_str().into());
            }
        }
        for held in conditions {
            let changed = held.change_stat(unit, stat, value);
            change(&mut value, changed, &|| held.label_id());
        }
        value
    }
}

impl World {
    pub fn conditions_on<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = &'a ConditionInfo> {
        let zones = &self.now.zones;
        let kinds = (!zones.is_empty()).then(|| self.rules.zones()).into_iter().flatten().filter(move |kind| {
            zones.iter().any(|zone| zone.kind() == kind.id() && zone.holds(unit) && kind.affects(zone, unit.side()))
        });
        self.rules.borne_by(unit).chain(kinds)
    }

    pub fn stat(&self, unit: &Unit, stat: &str) -> u32 {
        match stat {
            Stat::ACTION_POINTS | Stat::SIGHT | Stat::NIGHT_SIGHT | Stat::NOTICE | Stat::VISIBILITY => {
                self.stat_from(unit, stat, self.rules.usual(stat))
            }
            _ => self.rules.own_stat(unit, stat),
        }
    }

    fn stat_from(&self, unit: &Unit, stat: &str, usual: u32) -> u32 {
        self.rules.stat(unit, stat, usual, self.conditions_on(unit), |_, _| {}).max(0).unsigned_abs()
    }
}

impl View {
    /// A unit's perks, then its statuses, then the zones that it stands in.
    pub fn conditions_on<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = &'a ConditionInfo> {
        self.world.conditions_on(unit)
    }

    /// One of a unit's [stats](Stat). For its move, ask [`Self::move_range`]; its aim is a term of each chance.
    pub fn stat(&self, unit: &Unit, stat: &str) -> u32 {
        self.world.stat(unit, stat)
    }

    /// A unit's health when unhurt.
    pub fn full_health(&self, unit: &Unit) -> u32 {
        self.stat(unit, Stat::HEALTH)
    }

    /// A unit as it will be when its next turn begins.
    pub fn rested(&self, unit: &Unit) -> Unit {
        let (mut rested, wait) = (unit.clone(), if unit.side() == self.turn() { 2 } else { 1 });
        rested.keep_statuses(|_, turns| {
            *turns = turns.saturating_sub(wait);
            *turns > 0
        });
        (rested.has_moved, rested.ap) = (false, self.stat(&rested, Stat::ACTION_POINTS));
        rested
    }

    /// A move's usual range, as a unit's class, items, perks, statuses and zones change it.
    pub fn move_range(&self, unit: &Unit, range: u32) -> u32 {
        let (cx, range) = (Context::new(self, unit), self.world.stat_from(unit, Stat::MOVE, range));
        self.conditions_on(unit).fold(range, |range, held| held.hooks().move_range(&cx, range))
    }

    /// The damage of a plain shot, as the conditions on both units change it.
    pub fn damage(&self, dealer: &Unit, victim: &Unit, amount: u32) -> u32 {
        self.damage_by(&Strike::shot(dealer), victim, amount)
    }

    /// Any damage, as the conditions on its dealer and its victim change it.
    pub fn damage_by(&self, strike: &Strike, victim: &Unit, amount: u32) -> u32 {
        self.struck(strike, victim, strike.dealer().map_or(amount, |dealer| self.damage_dealt(dealer, amount)))
    }

    pub(super) fn struck(&self, strike: &Strike, unit: &Unit, amount: u32) -> u32 {
        self.conditions_on(unit).fold(amount, |sum, held| held.hooks().struck(&Context::new(self, unit), strike, sum))
    }

    /// Damage from nowhere, as the conditions on its victim change it. Armour needs [`Self::damage_by`].
    pub fn damage_taken(&self, unit: &Unit, amount: u32) -> u32 {
        self.conditions_on(unit).fold(amount, |sum, held| held.hooks().damage_taken(&Context::new(self, unit), sum))
    }

    pub(super) fn damage_dealt(&self, unit: &Unit, amount: u32) -> u32 {
        self.conditions_on(unit).fold(amount, |sum, held| held.hooks().damage_dealt(&Context::new(self, unit), sum))
    }

    pub(crate) fn for_each_change(&self, unit: &Unit, stat: &str, note: impl FnMut(&dyn Fn() -> Name, i32)) {
        self.rules().stat(unit, stat, 0, self.conditions_on(unit), note);
    }
}
