//! What kind of thing an action does to a tile, found by trying it at a unit's own feet or beside them.

use super::Board;
use bocage_rules::{ActionInfo, Area, Direction, Effect, Moment, Plan, Side, Target, TargetKind, Unit, View, Who};

/// How to aim an action at tiles.
#[derive(Clone, Copy, PartialEq)]
pub enum Aiming {
    /// It spreads so far round its tile.
    Round(u8),
    /// It spreads from the actor, as a cone does.
    Pointed,
    /// It only turns the actor, who takes up a stance.
    Facing,
    /// It leaves something for an enemy to walk into.
    Trap,
}

/// None for an action that is not aimed at tiles, or that is refused there.
pub fn sample(view: &View, unit: &Unit, action: &ActionInfo) -> Option<Plan> {
    (action.target_kind() == TargetKind::Tile && action.role().is_none() && !action.is_occasional()).then_some(())?;
    view.ready(unit, action).ok()?;
    let tiles = std::iter::once(unit.at()).chain(Direction::ALL.map(|side| unit.at().toward(side)));
    tiles.into_iter().find_map(|tile| view.plan(unit, action, Target::Tile(tile)).ok())
}

/// The widest area that a plan damages, with the expected damage there.
pub fn widest_blast(plan: &Plan) -> Option<(Area, f64)> {
    let blasts = plan.effects().filter_map(|(odds, effect)| match effect {
        Effect::Damage { who: Who::Area(area), amount, .. } => Some((*area, odds * f64::from(*amount))),
        _ => None,
    });
    blasts.min_by_key(|(area, _)| std::cmp::Reverse(area.radius()))
}

impl Board<'_> {
    pub fn aiming(&self, unit: &Unit, action: &ActionInfo) -> Aiming {
        let (view, key) = (self.view, std::ptr::from_ref(action));
        if let Some((_, known)) = self.aimings.borrow().iter().find(|(other, _)| *other == key) {
            return *known;
        }
        // What is not known to be otherwise may matter on an enemy's tile or beside it.
        let Some(plan) = sample(view, unit, action) else { return Aiming::Round(1) };
        let effects = || plan.effects().map(|(_, effect)| effect);
        let is_trap = |effect: &Effect| {
            let Effect::PlaceZone { zone, area, turns, .. } = effect else { return false };
            self.known_enemies().next().map_or(view.rules().zone(zone).is_ok_and(|kind| kind.is_hidden()), |enemy| {
                view.zone_plan(&view.zone_of(unit, zone, *area, *turns), Moment::Entered(enemy)).is_some()
            })
        };
        let is_stance =
            |effect: &Effect| matches!(effect, Effect::ApplyStatus { who, .. } if *who == Who::Unit(unit.id()));
        let aiming = match effects().filter_map(Effect::area).max_by_key(|area| area.radius()) {
            Some(area) if area.is_pointed() => Aiming::Pointed,
            Some(_) if widest_blast(&plan).is_none() && effects().any(is_trap) => Aiming::Trap,
            Some(area) => Aiming::Round(area.radius()),
            None if effects().all(is_stance) => Aiming::Facing,
            None => Aiming::Round(1),
        };
        self.aimings.borrow_mut().push((key, aiming));
        aiming
    }

    /// How far round its tile the widest blast of a side's known units reaches, and 1 at the least.
    pub fn spread(&self, side: Side) -> u32 {
        *self.spreads[side as usize].get_or_init(|| {
            let units: Vec<_> =
                if side == self.view.side() { self.friends.clone() } else { self.known_enemies().collect() };
            let (mut tried, mut widest) = (Vec::new(), 1);
            for unit in units {
                let kit = (unit.class(), unit.weapon().map(|weapon| weapon.kind()));
                if !tried.contains(&kit) {
                    tried.push(kit);
                    let rested = self.view.rested(unit);
                    let plans = self.view.actions(&rested).filter_map(|action| sample(self.view, &rested, action));
                    let areas = plans.filter_map(|plan| widest_blast(&plan)).filter(|(area, _)| !area.is_pointed());
                    widest = areas.map(|(area, _)| area.radius().into()).fold(widest, u32::max);
                }
            }
            widest
        })
    }
}
