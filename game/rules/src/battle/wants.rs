//! What the open objectives ask of each side, in terms that a brain can act on.

use super::{Facts, ObjectiveKind, ObjectiveState, Progress, View, objective_kind};
use crate::{Objective, PropId, PropState, Side, Spot};
use std::sync::Arc;

/// Something that serves a side's cause, as an [`ObjectiveKind`] states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Want {
    /// Fell every enemy.
    Defeat,
    /// Use this prop.
    Use(PropId),
    /// Destroy this prop.
    Destroy(PropId),
    /// Keep this prop from being destroyed, by either side.
    Protect(PropId),
    /// Get a soldier into this zone.
    Reach(Spot),
    /// Keep a soldier in this zone, and the enemy out of it.
    Hold(Spot),
    /// Keep the enemy from getting to this place.
    Guard(Spot),
    /// Get those whom the objective [names](crate::Unit::is_called) into this zone.
    Escort(Spot),
    /// Keep those whom the objective names alive.
    Spare,
    /// Leave the field by these tiles.
    Withdraw(Spot),
}

impl View {
    /// What each open objective, the enemy's included, wants of a side.
    ///
    /// Two objectives may want opposite things of one prop. [`Want::Protect`] should then prevail.
    pub fn wants(&self, side: Side) -> impl Iterator<Item = (&Objective, Want)> {
        let open = self.objectives().filter(|(_, progress)| progress.standing() == ObjectiveState::Open);
        open.flat_map(move |(objective, progress)| {
            let wants = objective_kind(objective).ok().map(|kind| {
                let stated = kind.wants(objective, side, self.field());
                stated.unwrap_or_else(|| self.guess_wants(&*kind, objective, progress, side))
            });
            wants.into_iter().flatten().map(move |want| (objective, want))
        })
    }

    fn guess_wants(&self, kind: &dyn ObjectiveKind, objective: &Objective, so_far: Progress, side: Side) -> Vec<Want> {
        let own = side == objective.side;
        let zone = objective.zone.map(|zone| match own {
            _ if objective.rounds > 0 => Want::Hold(zone),
            true => Want::Reach(zone),
            false => Want::Guard(zone),
        });
        let used = objective.prop.filter(|_| own && kind.uses_prop()).map(Want::Use);
        let fate = objective.prop.and_then(|prop| {
            let mut ruined = self.world.clone();
            Arc::make_mut(&mut ruined.field).set_prop_state(prop, PropState::Destroyed);
            match (kind.judge(objective, so_far, &Facts::new(&ruined)).standing(), own) {
                (ObjectiveState::Done, true) | (ObjectiveState::Impossible, false) => Some(Want::Destroy(prop)),
                (ObjectiveState::Done, false) | (ObjectiveState::Impossible, true) => Some(Want::Protect(prop)),
                _ => None,
            }
        });
        [used, fate, zone].into_iter().flatten().collect()
    }
}
