//! An action with its target and plan, and whom the plan would hurt.

use super::{Board, outcomes};
use bocage_rules::{ActionInfo, Effect, Plan, Stat, Target, Unit, UnitId, View, Who};

pub struct PlannedAction<'a> {
    pub action: &'a ActionInfo,
    pub target: Target,
    pub plan: Plan,
    /// The hits on one victim exclude each other, since each comes from another branch.
    pub hits: Vec<Hit>,
    /// Whether the actor can then be seen from further off in the dark.
    pub shows_actor: bool,
}

/// All the damage that one way of turning out does to one unit.
#[derive(Clone, Copy)]
pub struct Hit {
    pub victim: UnitId,
    pub is_friend: bool,
    pub health: u32,
    pub full_health: u32,
    pub odds: f64,
    pub amount: u32,
}

impl Hit {
    pub fn expected_damage(&self) -> f64 {
        self.odds * f64::from(self.amount.min(self.health))
    }

    pub fn fells(&self) -> bool {
        self.amount >= self.health
    }

    pub fn expected_kills(&self) -> f64 {
        if self.fells() { self.odds } else { 0.0 }
    }
}

impl<'a> PlannedAction<'a> {
    /// `actor` may be imagined on another tile. None for what is refused, and for what no brain should do.
    pub fn new(board: &Board, actor: &Unit, action: &'a ActionInfo, target: Target) -> Option<Self> {
        let plan = board.view.plan(actor, action, target).ok()?;
        if board.betrays(actor, &plan) || board.is_futile(actor, action, target) {
            return None;
        }
        let hits = outcomes::hits(board, actor, action.id(), &plan);
        let shows = |effect: &Effect| {
            let Effect::ApplyStatus { who, status, turns, .. } = effect else { return false };
            *who == Who::Unit(actor.id()) && is_shown(board.view, &actor.with_status(status, *turns))
        };
        let shows_actor = board.view.is_night() && plan.certain_effects().iter().any(shows);
        Some(Self { action, target, plan, hits, shows_actor })
    }

    pub fn hits_on_enemies(&self) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(|hit| !hit.is_friend)
    }

    /// What action points are worth depends on what is then done with them, which a score may not show.
    pub fn gives_ap(&self) -> bool {
        self.plan.effects().any(|(_, effect)| matches!(effect, Effect::GiveAp { .. }))
    }

    /// The chance that it fells a unit.
    pub fn chance_to_fell(&self, unit: UnitId) -> f64 {
        self.hits.iter().filter(|hit| hit.victim == unit).map(Hit::expected_kills).sum()
    }
}

/// Whether a unit is seen in the dark from at least twice the usual distance.
pub fn is_shown(view: &View, unit: &Unit) -> bool {
    view.is_night() && view.stat(unit, Stat::VISIBILITY) >= 200
}

/// The known units that an effect touches, with the actor on the tile where it is imagined.
pub fn touched<'u>(board: &'u Board, actor: &'u Unit, who: Who) -> impl Iterator<Item = &'u Unit> {
    let (one, area) = match who {
        Who::Unit(id) => (board.view.unit(id).filter(|unit| !unit.is_out()), None),
        Who::Area(area) => (None, Some(area)),
        _ => (None, None),
    };
    let imagined = move |unit: &'u Unit| if unit.id() == actor.id() { actor } else { unit };
    let caught = area.into_iter().flat_map(move |area| {
        let others = board.view.touched_by(area.into()).filter(|unit| unit.id() != actor.id());
        let mut units = Vec::from_iter(others.chain(board.view.area_catches(area, actor).then_some(actor)));
        units.sort_by_key(|unit| (unit.side() != board.view.side(), unit.id()));
        units
    });
    one.map(imagined).into_iter().chain(caught)
}

/// Damage weighted by how hurt its victim is, so that it counts for more in one place than spread about.
pub fn focus(full_health: u32, health: u32, amount: u32) -> f64 {
    let squared_wounds = |health: u32| f64::from(full_health.saturating_sub(health)).powi(2);
    (squared_wounds(health.saturating_sub(amount)) - squared_wounds(health)) / f64::from(full_health.max(1))
}
