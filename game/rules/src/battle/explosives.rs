//! Whether terrain can still be broken. Any doubt counts as yes, since a no may lose the battle.

use super::{Battle, Item, Unit, UnitState, world::World};
use crate::{ConditionInfo, Context, Name, Objective, Refusal, Spawn, TargetKind};
use std::sync::Arc;

impl World {
    /// The reserves that may arrive before an objective is done.
    pub(super) fn reserves_in_time<'a>(&'a self, objective: &'a Objective) -> impl Iterator<Item = &'a Spawn> {
        let listed = |index: u32| self.field.layout().objectives.get(index as usize);
        self.reserves_to_come(move |trigger| trigger.objective.and_then(listed) != Some(objective))
    }
}

impl Battle {
    /// Whether anyone of either side, on the field or in reserve, has the means or could come by them.
    pub(super) fn can_break_terrain(&self, objective: &Objective) -> bool {
        let (truth, rules) = (&self.truth, self.rules());
        if self.units().any(|unit| unit.is_standing() && self.has_means(unit)) {
            return true;
        }
        let reserves: Vec<Arc<Unit>> = truth.reserves_in_time(objective).map(|spawn| truth.recruit(spawn)).collect();
        let everyone = || self.units().chain(reserves.iter().map(|unit| &**unit));
        let crew: Vec<&Unit> = everyone().filter(|unit| may_act(self, unit, everyone())).collect();

        let statuses = crew.iter().flat_map(|unit| rules.borne_by(unit)).map(Ok);
        let zones = truth.now.zones.iter().map(|zone| rules.zone(zone.kind()));
        if statuses.chain(zones).flatten().any(ConditionInfo::may_break_terrain) {
            return true;
        }
        let pool = Pool::of(self, &crew);
        crew.iter().any(|unit| pool.outfits(self, unit).any(|outfitted| self.has_means(&outfitted)))
    }

    /// Only an empty stock is sure to go on refusing an action.
    fn has_means(&self, unit: &Unit) -> bool {
        let view = self.view(unit.side());
        let is_spent = |refusal: Refusal| refusal.message().id() == Refusal::NO_STOCK;
        let mut actions = view.actions(unit).filter(|action| action.may_break_terrain());
        actions.any(|action| !action.code.ready(&Context::new(view, unit)).is_err_and(is_spent))
    }
}

/// Whether a unit stands, or someone could stand it up.
fn may_act<'a>(battle: &Battle, unit: &Unit, mut everyone: impl Iterator<Item = &'a Unit>) -> bool {
    let revives = |other: &Unit| {
        let mut actions = battle.view(unit.side()).actions(other);
        other.side() == unit.side()
            && other.is_standing()
            && actions.any(|it| it.target_kind() == TargetKind::DownedAlly)
    };
    unit.is_standing() || unit.state() == UnitState::Downed && everyone.any(revives)
}

/// All that could be picked up, handed over or taken from the dead.
struct Pool {
    items: Vec<Item>,
    stocks: Vec<(Name, u32)>,
}

impl Pool {
    fn of(battle: &Battle, crew: &[&Unit]) -> Self {
        let (rules, mut pool) = (battle.rules(), Self { items: Vec::new(), stocks: Vec::new() });
        for item in crew.iter().flat_map(|unit| unit.items()).chain(battle.heaps().flat_map(|(_, items)| items)) {
            match rules.item(item.kind()).ok().and_then(|kind| kind.stock()) {
                Some(stock) => pool.add(stock, 1),
                None if pool.items.contains(item) => {}
                None => pool.items.push(item.clone()),
            }
        }
        let supplies = crew.iter().flat_map(|unit| unit.stocks()).filter(|(stock, _)| rules.supply_of(stock).is_some());
        supplies.for_each(|(stock, amount)| pool.add(stock, amount));
        pool
    }

    fn add(&mut self, stock: &str, amount: u32) {
        match self.stocks.iter_mut().find(|(name, _)| name == stock) {
            Some((_, sum)) => *sum = sum.saturating_add(amount),
            None => self.stocks.push((stock.into(), amount)),
        }
    }

    /// A unit with every supply: as it is armed, and with each item in turn, reloaded if it can be.
    fn outfits(&self, battle: &Battle, unit: &Unit) -> impl Iterator<Item = Unit> {
        let mut supplied = unit.clone();
        self.stocks.iter().for_each(|(stock, amount)| supplied.set_stock(stock, *amount));
        let armed = self.items.iter().map(|item| {
            let reloads = battle.view(unit.side()).spares_of(item).is_none_or(|spares| supplied.stock(spares) > 0);
            let mut armed = supplied.clone();
            armed.items.insert(0, if reloads { battle.rules().issue(&item.kind().into()) } else { item.clone() });
            armed
        });
        armed.collect::<Vec<_>>().into_iter().chain([supplied])
    }
}
