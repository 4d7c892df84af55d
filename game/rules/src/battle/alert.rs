//! How calm units become aware of the enemy, and which of them are taken by surprise.

use super::{Event, Unit, UnitId, UnitState, places::UnitSet, resolver::Resolver};
use crate::{Name, Side, field::Bounds};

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

    /// Alerts the victim of an attack, as he was before it. A calm man who is felled outright gives no warning.
    pub(super) fn alert_victim(&mut self, attacker: UnitId, victim: &Unit) {
        self.note_attack(attacker);
        let is_silenced = victim.is_calm() && self.battle.unit(victim.id()).is_some_and(|now| !now.is_standing());
        if !is_silenced || self.battle.rules().notice_range() == 0 {
            self.alert(victim.id());
        }
    }

    /// From here to the end of the plan in hand, whoever of the other side is alerted is taken by surprise.
    pub(super) fn note_attack(&mut self, attacker: UnitId) {
        if let Some(attacker) = self.battle.unit(attacker).filter(|_| self.battle.rules().notice_range() > 0) {
            self.attacked_since[attacker.side().opponent() as usize].get_or_insert(self.report.events.len());
        }
    }

    /// Tells of what the attacks so far have caused. What is done in answer may be an attack too.
    pub(super) fn end_attacks(&mut self) {
        while self.attacked_since.iter().any(Option::is_some) {
            let mut surprised = Vec::new();
            for (side, since) in Side::BOTH.into_iter().zip(std::mem::take(&mut self.attacked_since)) {
                let events = since.into_iter().flat_map(|since| &self.report.events[since..]);
                let alerted = events.filter(|(_, event)| matches!(event, Event::Alerted { .. }));
                let alerted = alerted.filter_map(|(_, event)| self.battle.unit(event.unit()?));
                surprised.extend(alerted.filter(|unit| unit.side() == side && unit.is_standing()).map(Unit::id));
            }
            self.place_noises();
            surprised.into_iter().for_each(|unit| self.emit(Event::Surprised { unit }));
            self.after_step();
        }
    }

    /// As a side's turn begins.
    pub(super) fn alert_those_too_near(&mut self, side: Side) {
        let truth = &self.battle.truth;
        let has_company = |unit: &&Unit| {
            let mut near = truth.side_near(side.opponent(), Bounds::around(unit.at(), truth.rules.notice_behind()));
            unit.is_calm() && near.any(|enemy| enemy.is_standing() && truth.is_too_near(unit, enemy.footprint()))
        };
        calm(truth.standing(side).filter(has_company)).into_iter().for_each(|unit| self.alert(unit));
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
            let senses = truth.senses(unit.id());
            let sees = |other: &Unit| truth.perceives(unit, senses, truth.body(other));
            let finds_body = |range| {
                let mut friends = truth.side_near(unit.side(), Bounds::around(unit.at(), range));
                friends
                    .any(|it| matches!(it.state(), UnitState::Downed | UnitState::Dead) && !it.is_vehicle() && sees(it))
            };
            unit.is_calm()
                && (truth.eyes_on(unit.side().opponent(), unit.at()).any(sees) || senses.notice.is_some_and(finds_body))
        };
        calm(among.ids().filter_map(|id| truth.unit(id)).filter(sees_enemy))
            .into_iter()
            .for_each(|unit| self.alert(unit));
    }
}

fn calm<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<UnitId> {
    units.into_iter().filter(|unit| unit.is_calm() && unit.is_standing()).map(Unit::id).collect()
}
