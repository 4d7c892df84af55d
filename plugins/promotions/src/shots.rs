//! Perks that add to what their bearer's shots do.

use crate::odds::has_cover;
use bocage_kit::prelude::*;

/// A shot less likely than this does nothing by missing.
const WILD: f64 = 0.1;

/// Changes each shot of a plan that is fired at a soldier.
fn each_shot(cx: &Context, plan: Plan, change: impl Fn(Plan, &Unit) -> Plan) -> Result<Plan, Refusal> {
    Ok(plan.map_stages(|stage| {
        let target = stage.chance().and_then(|chance| cx.view().unit(chance.target()));
        match target.filter(|target| !target.is_vehicle()) {
            Some(target) => change(stage, target),
            None => stage,
        }
    }))
}

fn on_miss(shot: Plan, effect: Effect) -> Plan {
    if shot.chance().is_some_and(|chance| chance.value() >= WILD) { shot.if_hit(false, effect) } else { shot }
}

fn hit_or_miss(shot: Plan, effect: Effect) -> Plan {
    on_miss(shot.if_hit(true, effect.clone()), effect)
}

fn harder(shot: Plan, target: &Unit, applies: bool, damage: u32) -> Plan {
    if applies { shot.if_hit(true, Effect::damage(target.id(), damage)) } else { shot }
}

perk! { "flanker", struct Flanker { damage: u32 } }

impl Condition for Flanker {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        each_shot(cx, plan, |shot, target| harder(shot, target, !has_cover(cx, target, cx.actor()), self.damage))
    }

    never_reacts!();
}

perk! { "first-blood", struct FirstBlood { damage: u32 } }

impl Condition for FirstBlood {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        let is_unhurt = |target: &Unit| target.health() >= cx.view().full_health(target);
        each_shot(cx, plan, |shot, target| harder(shot, target, is_unhurt(target), self.damage))
    }

    never_reacts!();
}

perk! { "grazing-fire", struct GrazingFire { damage: u32 } }

impl Condition for GrazingFire {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        each_shot(cx, plan, |shot, target| on_miss(shot, Effect::damage(target.id(), self.damage)))
    }

    never_reacts!();
}

perk! { "unnerving", struct Unnerving { nerve: i32 } }

impl Condition for Unnerving {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        each_shot(cx, plan, |shot, target| match target.perks().any(|perk| perk == "nerve") {
            true => hit_or_miss(shot, Effect::count(target.id(), "nerve", self.nerve.saturating_neg())),
            false => shot,
        })
    }

    never_reacts!();
}

perk! { "tracers", struct Tracers {} }

impl Condition for Tracers {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        each_shot(cx, plan, |shot, target| hit_or_miss(shot, Effect::apply_status(target.id(), "pointed-out", 1)))
    }

    never_reacts!();
}

status! { "pointed-out", struct PointedOut { chance: f64 } }

impl Condition for PointedOut {
    fn chance_to_be_hit(&self, _: &Context, _: &Unit) -> f64 {
        self.chance
    }

    never_reacts!();
}

perk! { "leg-shot", struct LegShot { turns: u32 } }

impl Condition for LegShot {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        each_shot(cx, plan, |shot, target| shot.if_hit(true, Effect::apply_status(target.id(), "lamed", self.turns)))
    }

    never_reacts!();
}

status! { "lamed", struct Lamed {} }

impl Condition for Lamed {
    never_reacts!();
}

perk! { "follow-through", struct FollowThrough { ap: i32 } }

impl Condition for FollowThrough {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        let is_single = cx.action().is_some() && plan.stages().count() == 1;
        each_shot(cx, plan, |shot, target| {
            let on_hit = shot.branches().take(1).flat_map(|(_, hit)| hit.effects()).map(|effect| match effect {
                Effect::Damage { amount, .. } => cx.view().damage(cx.actor(), target, *amount),
                _ => 0,
            });
            let fells = on_hit.fold(0, u32::saturating_add) >= target.health() && is_single;
            if fells { shot.if_hit(true, Effect::give_ap(cx.actor().id(), self.ap)) } else { shot }
        })
    }

    never_reacts!();
}

perk! { "double-tap", struct DoubleTap { chance: f64 } }

impl Condition for DoubleTap {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        let is_plain = cx.action().is_some_and(|action| action.role() == Some(Role::Attack));
        let has_time = is_plain && !cx.actor().has_moved() && cx.actor().stock(Item::AMMO) > 1;
        let first = plan.chance().filter(|_| has_time && plan.stages().count() == 1);
        let aim = Aim::default().term("perk-double-tap", self.chance);
        let chance =
            first.and_then(|it| cx.view().unit(it.target())).map(|it| cx.view().hit_chance(cx.actor(), it, &aim));
        // The second is the first over again, with all that other perks have added to it.
        let branches = Vec::from_iter(plan.branches().map(|(_, branch)| branch.clone()));
        Ok(match (chance.filter(|chance| chance.value() >= WILD), <[Branch; 2]>::try_from(branches)) {
            (Some(chance), Ok([hit, miss])) => plan.clone().then(plan.roll(chance, hit, miss)),
            _ => plan,
        })
    }

    never_reacts!();
}
