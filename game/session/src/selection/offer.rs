//! What the selected soldier's action bar offers.

use super::preview::Planner;
use crate::manual::{ActionBar, Place};
use bocage_rules::{ActionInfo, Cost, Name, Refusal, Target, TargetKind, Unit, UnitId, UnitState, View};

/// One place on the action bar.
pub struct Offer {
    pub action: Name,
    pub place: Place,
    /// Why it cannot be taken, if it cannot.
    pub refusal: Option<Refusal>,
    /// What it costs this soldier now, if that is less than it says.
    pub discount: Option<u32>,
    /// Those at whom it could be aimed after a move.
    pub within_a_move: Vec<UnitId>,
}

/// For the soldier where he stands, or at his last waypoint.
pub(super) fn offers(planner: &Planner, bar: &ActionBar) -> Vec<Offer> {
    let (view, moved, stops) = (planner.view, planner.at_waypoint(), planner.stops());
    let unit = moved.as_ref().unwrap_or(planner.unit);
    let is_moot = |action: &ActionInfo| unit.is_aboard() && view.ready(&view.rested(unit), action).is_err();
    let mut actions: Vec<_> = view.actions(unit).filter(|action| !is_moot(action)).collect();
    actions.sort_by_key(|action| action.order());
    let offer = |(place, action): (Place, &ActionInfo)| {
        let (targets, within_a_move) = (view.targets(unit, action), planner.within_a_move(&stops, action));
        let is_idle = targets.is_empty() && within_a_move.is_empty();
        let refusal = view.ready(unit, action).err().or_else(|| is_idle.then(|| no_target(view, unit, action)));
        let discount = discount(view, unit, action, &targets);
        let offer = Offer { action: action.id().into(), place, refusal, discount, within_a_move };
        // One that only lacks AP stays, so that it can say so.
        let would_apply = || unit.ap() == 0 && !view.targets(&view.rested(unit), action).is_empty();
        (!action.is_occasional() || !is_idle || would_apply()).then_some(offer)
    };
    bar.arrange(actions).into_iter().filter_map(offer).collect()
}

/// It holds only if it does for every target.
fn discount(view: &View, unit: &Unit, action: &ActionInfo, targets: &[Target]) -> Option<u32> {
    let listed = if action.cost() == Cost::All { unit.ap() } else { action.cost().least() };
    let cost = |target: &Target| view.plan(unit, action, *target).ok().map(|plan| plan.ap()).filter(|ap| *ap < listed);
    targets.first().and_then(|_| targets.iter().try_fold(0, |most, target| Some(cost(target)?.max(most))))
}

fn no_target(view: &View, unit: &Unit, action: &ActionInfo) -> Refusal {
    // Of one who is at hand, the action itself says what else is in the way.
    let is_suitable = |other: &&Unit| match action.target_kind() {
        TargetKind::DownedAlly => other.side() == unit.side() && other.state() == UnitState::Downed,
        TargetKind::Enemy => other.side() != unit.side() && other.is_standing(),
        _ => false,
    };
    let beside = view.units().filter(is_suitable).find(|other| view.field().adjacent(unit.at(), other.at()));
    if let Some(Err(refusal)) = beside.map(|other| view.plan(unit, action, Target::Unit(other.id()))) {
        return refusal;
    }
    Refusal::new(match action.target_kind() {
        TargetKind::None if let Err(refusal) = view.plan(unit, action, Target::None) => return refusal,
        TargetKind::Enemy => "refusal-no-enemy-in-range",
        TargetKind::Ally => "refusal-no-ally-in-range",
        TargetKind::DownedAlly => "refusal-nobody-downed",
        _ => "refusal-nothing-in-range",
    })
}
