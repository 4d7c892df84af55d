//! How calm units become aware of the enemy.

use super::{Event, Unit, UnitId, resolver::Resolver, world::World};
use crate::{Name, Tile};

impl Resolver<'_> {
    /// Alerts a unit, if it still stands, and its group in any case.
    pub(super) fn alert(&mut self, id: UnitId) {
        let Some(first) = self.battle.unit(id) else { return };
        let (side, group) = (first.side(), first.duty.group.clone());
        for unit in self
            .calm_units(|_, unit| unit.id() == id || unit.side() == side && group.is_some() && unit.duty.group == group)
        {
            self.emit(Event::Alerted { unit });
        }
    }

    pub(super) fn alert_group(&mut self, group: &Name) {
        self.calm_units(|_, unit| unit.duty.group.as_ref() == Some(group))
            .into_iter()
            .for_each(|unit| self.alert(unit));
    }

    pub(super) fn make_noise(&mut self, at: Tile, radius: u32) {
        self.calm_units(|_, unit| unit.at().distance(at) <= radius).into_iter().for_each(|unit| self.alert(unit));
    }

    pub(super) fn alert_those_who_see(&mut self) {
        let watchers = self.calm_units(|truth, unit| {
            truth.standing(unit.side().opponent()).any(|enemy| truth.sees(unit.at(), enemy.at()))
        });
        watchers.into_iter().for_each(|unit| self.alert(unit));
    }

    fn calm_units(&self, chosen: impl Fn(&World, &Unit) -> bool) -> Vec<UnitId> {
        let truth = &self.battle.truth;
        truth.units().filter(|unit| unit.is_calm() && unit.is_standing() && chosen(truth, unit)).map(Unit::id).collect()
    }
}
