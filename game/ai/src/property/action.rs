//! Properties of an action, read from the effects of its plan. Each is 0 while a tile is being scored.

use super::{Builtin, Reading, lasting::over_later};
use crate::board::{self, Goal, Hit, Route, kit, touched};
use bocage_rules::{Effect, Item, Moment, Passage, PropState, Unit, View, Want, Who};

pub const ALL: &[Builtin] = &[
    Builtin::new("damage", [0.0, 200.0], |it| it.over_hits(false, Hit::expected_damage)).of_turn(|turn| turn.damage),
    Builtin::new("kills", [0.0, 4.0], |it| it.over_hits(false, Hit::expected_kills)).of_turn(|turn| turn.kills),
    Builtin::new("focus", [0.0, 200.0], focus).of_turn(|turn| turn.focus),
    Builtin::new("wounds_if_felled", [0.0, 100.0], wounds_if_felled),
    Builtin::new("enemies_hit", [0.0, 10.0], enemies_hit),
    Builtin::new("friendly_damage", [0.0, 200.0], |it| it.over_hits(true, Hit::expected_damage)),
    Builtin::new("friendly_kills", [0.0, 4.0], |it| it.over_hits(true, Hit::expected_kills)),
    Builtin::new("hit_chance", [0.0, 1.0], hit_chance),
    Builtin::new("explosive", [0.0, 1.0], explosive),
    Builtin::new("cover_broken", [0.0, 4.0], cover_broken),
    Builtin::new("healing", [0.0, 100.0], healing),
    Builtin::new("patient_wounds", [0.0, 100.0], patient_wounds),
    Builtin::new("units_gained", [0.0, 4.0], units_gained),
    Builtin::new("ammo_gained", [0.0, 1.0], ammo_gained),
    Builtin::new("stock_gained", [0.0, 4.0], stock_gained),
    Builtin::new("stock_spent", [0.0, 4.0], |it| -stock_gained(it)),
    Builtin::new("kit_gained", [0.0, 4.0], kit_gained),
    Builtin::new("objective_done", [0.0, 1.0], objective_done),
    Builtin::new("opens_way", [0.0, 1.0], opens_way),
    Builtin::new("opens_way_to_patient", [0.0, 1.0], opens_way_to_patient),
];

impl Reading<'_, '_> {
    fn hits(&self) -> &[Hit] {
        self.planned.map_or(&[], |(_, planned)| &planned.hits)
    }

    pub(super) fn over_hits(&self, on_friends: bool, value: impl Fn(&Hit) -> f64) -> f64 {
        self.hits().iter().filter(|hit| hit.is_friend == on_friends).map(value).fold(0.0, |sum, value| sum + value)
    }

    /// The expected sum of a value over the plan's effects.
    pub(super) fn over_effects(&self, value: impl Fn(&Effect) -> f64) -> f64 {
        let effects = self.planned.into_iter().flat_map(|(_, planned)| planned.plan.effects());
        effects.fold(0.0, |sum, (odds, effect)| sum + odds * value(effect))
    }

    /// The chance that the plan opens a door which leads on along a route.
    fn opens_door_on<'r>(&self, route: impl Fn() -> Option<&'r Route>) -> f64 {
        let field = self.view().field();
        self.over_effects(|effect| {
            let Effect::UseObject { prop, .. } = effect else { return 0.0 };
            let is_shut = field.prop_state(*prop) == PropState::Intact;
            let door = field.layout().prop(*prop).filter(|prop| prop.passage == Passage::Door && is_shut);
            let leads_on = |tile| route().is_some_and(|route| route.cost(tile) < route.cost(self.tile));
            door.is_some_and(|door| door.spot.tiles().any(leads_on)).into()
        })
    }

    /// The sum of a value over the friends that an effect touches, less that over the enemies.
    pub(super) fn over_touched(&self, who: Who, value: impl Fn(&Unit) -> f64) -> f64 {
        let actor = self.planned.map_or(self.soldier.unit, |(actor, _)| actor);
        let signed = |unit: &Unit| if unit.side() == actor.side() { value(unit) } else { -value(unit) };
        touched(self.soldier.board, actor, who).map(signed).sum()
    }
}

fn focus(it: &Reading) -> f64 {
    it.over_hits(false, |hit| hit.odds * board::focus(hit.full_health, hit.health, hit.amount))
}

fn wounds_if_felled(it: &Reading) -> f64 {
    let felled = it.hits().iter().filter(|hit| !hit.is_friend && hit.fells());
    felled.map(|hit| f64::from(hit.full_health.saturating_sub(hit.health))).fold(0.0, f64::max)
}

fn enemies_hit(it: &Reading) -> f64 {
    let is_first =
        |(index, hit): &(usize, &Hit)| it.hits()[..*index].iter().all(|earlier| earlier.victim != hit.victim);
    it.hits().iter().enumerate().filter(|(_, hit)| !hit.is_friend).filter(is_first).count() as f64
}

fn hit_chance(it: &Reading) -> f64 {
    it.planned.and_then(|(_, planned)| planned.plan.chance()).map_or(0.0, |chance| chance.value())
}

fn explosive(it: &Reading) -> f64 {
    let harms_an_area =
        |effect: &Effect| matches!(effect, Effect::Damage { who: Who::Area(_), .. } | Effect::DamageTerrain { .. });
    (it.over_effects(|effect| harms_an_area(effect).into()) > 0.0).into()
}

fn cover_broken(it: &Reading) -> f64 {
    it.over_effects(|effect| match effect {
        Effect::DamageTerrain { area, .. } => it.soldier.board.enemies_uncovered_by(*area) as f64,
        _ => 0.0,
    })
}

fn healing(it: &Reading) -> f64 {
    it.over_effects(|effect| match effect {
        Effect::Heal { who, amount, .. } => it.over_touched(*who, |unit| it.wounds(unit).min((*amount).into())),
        _ => 0.0,
    })
}

fn patient_wounds(it: &Reading) -> f64 {
    it.over_effects(|effect| match effect {
        Effect::Heal { who, .. } => it.over_touched(*who, |unit| it.wounds(unit) + harm_to_come(it.view(), unit)),
        _ => 0.0,
    })
}

/// The damage that a unit's own statuses will do to it as they run out.
fn harm_to_come(view: &View, unit: &Unit) -> f64 {
    let statuses = unit.statuses().filter_map(|(id, _)| view.rules().status(id).ok());
    let plans = statuses.filter_map(|status| view.condition_plan(unit, status, Moment::Expired));
    plans.map(|plan| board::harm(view, &plan, unit).max(0.0)).sum()
}

fn units_gained(it: &Reading) -> f64 {
    over_later(it, |effect| matches!(effect, Effect::Spawn { .. }).into())
        + it.over_effects(|effect| match effect {
            Effect::Revive { unit, .. } => {
                it.view().unit(*unit).is_some_and(|unit| !unit.is_standing() && unit.side() == it.view().side()).into()
            }
            Effect::Spawn { .. } => 1.0,
            _ => 0.0,
        })
}

/// In full weapons.
fn ammo_gained(it: &Reading) -> f64 {
    it.over_effects(|effect| match effect {
        Effect::ChangeStock { unit, stock, change, .. } if stock == Item::AMMO && *change > 0 => {
            it.over_touched((*unit).into(), |unit| {
                it.capacity(unit).map_or(0.0, |full| f64::from(*change).min(full - f64::from(unit.stock(stock))) / full)
            })
        }
        _ => 0.0,
    })
}

fn stock_gained(it: &Reading) -> f64 {
    it.over_effects(|effect| match effect {
        Effect::ChangeStock { unit, stock, change, .. } if stock != Item::AMMO => {
            it.over_touched((*unit).into(), |_| (*change).into())
        }
        _ => 0.0,
    })
}

fn kit_gained(it: &Reading) -> f64 {
    it.planned.map_or(0.0, |(_, planned)| kit::kit_gained(it.soldier.board, &planned.plan))
}

fn objective_done(it: &Reading) -> f64 {
    let board = it.soldier.board;
    let does = |effect: &Effect| match effect {
        Effect::UseObject { prop, .. } => board.is_wanted(Want::Use(*prop)),
        Effect::TakeOut { state: bocage_rules::UnitState::Withdrawn, .. } => board.must_withdraw(),
        _ => board.demolitions().any(|prop| board.props_wrecked_by(effect).contains(&prop)),
    };
    let later = || board.demolitions().next().is_some() && over_later(it, |effect| does(effect).into()) > 0.0;
    it.over_effects(|effect| does(effect).into()).max(later().into())
}

fn opens_way(it: &Reading) -> f64 {
    it.opens_door_on(|| it.soldier.routes.to(Goal::Arms).or_else(|| it.soldier.routes.heading()))
}

fn opens_way_to_patient(it: &Reading) -> f64 {
    it.opens_door_on(|| it.soldier.routes.to(Goal::Patient))
}
