//! Which enemies can give their friends action points.

use super::Board;
use bocage_rules::{Effect, Target, TargetKind, Unit, UnitId};

/// One who has just done so may need some turns to recover.
const TURNS_AHEAD: usize = 6;

impl Board<'_> {
    /// Whether an enemy in sight could do so for another in sight, were he beside him and rested.
    pub fn is_leader(&self, id: UnitId) -> bool {
        let find = || {
            let (view, unit) = (self.view, self.view.unit(id)?);
            let friend = self.enemies.iter().find(|other| other.id() != id && other.size() == 1)?;
            let rested = (0..TURNS_AHEAD).fold(Unit::clone(unit), |unit, _| view.rested(&unit));
            let there = rested.supposing(friend.at(), rested.ap());
            let actions = view.actions(&there).filter(|action| action.target_kind() == TargetKind::Ally);
            let mut plans = actions.filter_map(|action| view.plan(&there, action, Target::Unit(friend.id())).ok());
            plans.find(|plan| plan.effects().any(|(_, it)| matches!(it, Effect::GiveAp { amount: 1.., .. })))
        };
        *self.leaders.borrow_mut().entry(id).or_insert_with(|| find().is_some())
    }
}
