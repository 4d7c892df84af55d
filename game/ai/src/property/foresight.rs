//! Properties of an action that lie in what it lets a unit do next.

use super::{Builtin, Reading};
use crate::board::{PlannedAction, kit};
use bocage_rules::{Effect, Unit};

pub const ALL: &[Builtin] =
    &[Builtin::new("ap_worth", [0.0, 400.0], ap_worth), Builtin::new("weapon_worth", [0.0, 400.0], weapon_worth)];

/// Answers from the brain that is being read for: the best scores that it could make without walking.
pub trait Foresight {
    /// Of a friend, who may be imagined on another tile or with other action points.
    fn best_of(&self, unit: &Unit) -> f64;

    /// Of the unit itself, once it has taken an action where it stands.
    fn best_after(&self, planned: &PlannedAction) -> f64;
}

/// The best score that the unit could make with the action points that the action leaves. It is found
/// only for an action taken where the unit stands.
pub fn after_action(it: &Reading) -> f64 {
    match (it.foresight, it.planned) {
        (Some(foresight), Some((actor, planned)))
            if actor.at() == it.soldier.unit.at() && planned.plan.ap() < actor.ap() =>
        {
            foresight.best_after(planned)
        }
        _ => 0.0,
    }
}

/// How much better the unit could do at once with the weapon that the action puts in its hand.
fn weapon_worth(it: &Reading) -> f64 {
    let changes = it.planned.is_some_and(|(actor, planned)| kit::changes_weapon(it.view(), &planned.plan, actor));
    let after = if changes { after_action(it) } else { 0.0 };
    it.foresight.filter(|_| after > 0.0).map_or(0.0, |foresight| after - foresight.best_of(it.soldier.unit))
}

/// How much better the units given action points could then do from where they stand.
fn ap_worth(it: &Reading) -> f64 {
    let (Some(foresight), giver) = (it.foresight, it.soldier.unit) else { return 0.0 };
    let best = |unit: &Unit, ap| foresight.best_of(&unit.supposing(unit.at(), ap));
    let paid = it.planned.map_or(0, |(_, planned)| planned.plan.ap());
    it.over_effects(|effect| match effect {
        Effect::GiveAp { who, amount, .. } => it.over_touched(*who, |unit| {
            let ap = unit.ap().saturating_sub(if unit.id() == giver.id() { paid } else { 0 });
            let is_friend = unit.side() == giver.side();
            if is_friend { best(unit, ap.saturating_add_signed(*amount)) - best(unit, ap) } else { 0.0 }
        }),
        _ => 0.0,
    })
}
