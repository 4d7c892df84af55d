//! How items change hands. A supply is an item on the ground, and one of a stock once it is carried.

use super::{Event, Item, Unit, UnitId, View, resolver::Resolver};
use crate::{Holder, ItemKind, Name};

/// Bounds the heap that one soldier leaves.
const MOST_DROPPED_OF_A_KIND: u32 = 10;

impl View {
    /// The stock from which a unit refills the weapon in hand, if the mission limits spare ammunition.
    pub fn spare_stock(&self, unit: &Unit) -> Option<&str> {
        self.spares_of(unit.weapon()?)
    }

    /// Whether a stock serves one of a unit's actions or weapons.
    pub fn has_use_for(&self, unit: &Unit, stock: &str) -> bool {
        unit.items().iter().any(|item| self.spares_of(item) == Some(stock))
            || self.actions(unit).any(|action| action.brings_stock(stock))
    }

    /// As [`Self::spare_stock`], for any weapon.
    pub fn spares_of(&self, weapon: &Item) -> Option<&str> {
        let kind = self.rules().item(weapon.kind()).ok()?;
        kind.spare_count.or(self.field().layout().mission.spare_ammo).and(kind.spares.as_deref())
    }
}

impl Resolver<'_> {
    /// Whether it was there to be moved.
    pub(super) fn move_item(&mut self, kind: &Name, from: Holder, to: Holder) -> bool {
        let stock = self.battle.rules().item(kind).ok().and_then(ItemKind::stock).map(Name::from);
        let Some(item) = self.take(kind, stock.as_ref(), from) else { return false };
        match (to, stock) {
            (Holder::Unit(unit), Some(stock)) => {
                let amount = self.stock_of(unit, &stock).saturating_add(1);
                self.emit(Event::StockChanged { unit, stock, amount });
            }
            _ => self.add_items(to, vec![item]),
        }
        true
    }

    /// Leaves what a unit carried on its tile.
    pub(super) fn drop_kit(&mut self, unit: &Unit) {
        let rules = self.battle.rules().clone();
        let mut heap = unit.items().to_vec();
        for (stock, amount) in unit.stocks().filter(|(_, amount)| *amount > 0) {
            if let Some(kind) = rules.supply_of(stock) {
                heap.extend((0..amount.min(MOST_DROPPED_OF_A_KIND)).map(|_| rules.issue(&kind.into())));
                self.emit(Event::StockChanged { unit: unit.id(), stock: stock.into(), amount: 0 });
            }
        }
        if !heap.is_empty() {
            self.emit(Event::ItemsChanged { holder: Holder::Unit(unit.id()), items: Vec::new() });
            self.add_items(Holder::Ground(unit.at()), heap);
        }
    }

    fn take(&mut self, kind: &Name, stock: Option<&Name>, from: Holder) -> Option<Item> {
        if let (Holder::Unit(unit), Some(stock)) = (from, stock) {
            let amount = self.stock_of(unit, stock).checked_sub(1)?;
            self.emit(Event::StockChanged { unit, stock: stock.clone(), amount });
            return Some(self.battle.rules().issue(kind));
        }
        let mut left = self.battle.truth.items(from).to_vec();
        let item = left.remove(left.iter().position(|item| kind == item.kind())?);
        self.emit(Event::ItemsChanged { holder: from, items: left });
        Some(item)
    }

    fn add_items(&mut self, holder: Holder, more: Vec<Item>) {
        let items = self.battle.truth.items(holder).iter().cloned().chain(more).collect();
        self.emit(Event::ItemsChanged { holder, items });
    }

    fn stock_of(&self, unit: UnitId, stock: &str) -> u32 {
        self.battle.unit(unit).map_or(0, |unit| unit.stock(stock))
    }
}
