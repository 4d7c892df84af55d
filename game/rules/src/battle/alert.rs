//! How calm units become aware of the enemy.

use super::{Event, Unit, UnitId, places::UnitSet, resolver::Resolver};
use crate::{Name, Side, Tile, field::Bounds};

impl Resolver<'_> {
    /// Alerts a unit, if it still stands, and its group in any case.
    pub(super) fn alert(&mut self, id: UnitId) {
        let Some(first) = self.battle.unit(id) else { return };
        let alerted = match &first.duty.group {
            None => calm([first]),
            group => calm(self.battle.units().filter(|unit| unit.side() == first.side() && unit.duty.group == *group)),
        };
        alerted.into_iter().for_each(|unit| self.emit(Event::Alerted { unit }));
    }

    pub(super) fn alert_group(&mut self, group: &Name) {
        let members = calm(self.battle.units().filter(|unit| unit.is_called(group)));
        members.into_iter().for_each(|unit| self.alert(unit));
    }

    pub(super) fn make_noise(&mut self, at: Tile, radius: u32) {
        let near = self.battle.truth.near(Bounds::around(at, radius));
        calm(near.filter(|unit| unit.distance_to(at) <= radius)).into_iter().for_each(|unit| self.alert(unit));
    }

    /// Under rules that make it known, tells both sides when the last of a side's alert units is gone, or one stirs.
    pub(super) fn note_quiet(&mut self) {
        for side in Side::BOTH
            .into_iter()
            .filter(|_| self.battle.rules().alarm_is_known() && !self.battle.is_imagined)
            .collect::<Vec<_>>()
        {
            let quiet = self.battle.truth.standing(side).all(Unit::is_calm);
            if quiet != self.battle.truth.now.quiet[side as usize] {
                self.emit(Event::Quiet { side, quiet });
            }
        }
    }

    pub(super) fn alert_those_who_see(&mut self, among: UnitSet) {
        let truth = &self.battle.truth;
        let sees_enemy = |unit: &&Unit| {
            let sees = |enemy: &Unit| truth.body_sees(enemy.footprint(), truth.sight(unit.id()), unit.footprint());
            unit.is_calm() && truth.eyes_on(unit.side().opponent(), unit.at()).any(sees)
        };
        calm(among.ids().filter_map(|id| truth.unit(id)).filter(sees_enemy))
            .into_iter()
            .for_each(|unit| self.alert(unit));
    }
}

fn calm<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<UnitId> {
    units.into_iter().filter(|unit| unit.is_calm() && unit.is_standing()).map(Unit::id).collect()
}
