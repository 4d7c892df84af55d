//! Who needs help, and who could give it.

use super::Board;
use bocage_rules::{Effect, Target, TargetKind, Unit};

impl<'a> Board<'a> {
    /// Of the others on a unit's side, the downed included.
    pub fn worst_hurt_friend(&self, unit: &Unit) -> Option<&'a Unit> {
        self.hurt_friends(unit).min_by_key(|other| other.health())
    }

    /// The worst hurt friend whom a unit could do something for, or the worst hurt if it has no way to treat anyone.
    pub fn patient_of(&self, unit: &Unit) -> Option<&'a Unit> {
        let treats = |kind| matches!(kind, TargetKind::Ally | TargetKind::DownedAlly);
        let is_medic = self.view.actions(unit).any(|action| treats(action.target_kind()) && !action.is_occasional());
        let helps = |effect: &Effect| {
            matches!(effect, Effect::Heal { .. } | Effect::Revive { .. } | Effect::RemoveStatus { .. })
        };
        self.hurt_friends(unit)
            .filter(|other| !is_medic || self.could(unit, other, helps))
            .min_by_key(|other| other.health())
    }

    /// The nearest friend who could get a downed unit up, were he beside it.
    pub fn reviver_of(&self, downed: &Unit) -> Option<&'a Unit> {
        let revivers =
            self.friends.iter().filter(|friend| self.could(friend, downed, |it| matches!(it, Effect::Revive { .. })));
        revivers.min_by_key(|friend| friend.at().distance(downed.at())).copied()
    }

    fn hurt_friends(&self, unit: &Unit) -> impl Iterator<Item = &'a Unit> {
        let others = self.view.units().filter(move |other| other.side() == unit.side() && other.id() != unit.id());
        others.filter(|other| !other.is_out() && other.size() == 1 && other.health() < self.view.full_health(other))
    }

    fn could(&self, helper: &Unit, patient: &Unit, is_wanted: impl Fn(&Effect) -> bool) -> bool {
        let rested = self.view.rested(helper);
        let there = rested.supposing(patient.at(), rested.ap());
        let mut plans =
            self.view.actions(&there).filter_map(|it| self.view.plan(&there, it, Target::Unit(patient.id())).ok());
        plans.any(|plan| plan.effects().any(|(_, effect)| is_wanted(effect)))
    }
}
