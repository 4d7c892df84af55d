//! Perks by which a soldier does something with no order.

use bocage_kit::prelude::*;

fn is_steady(unit: &Unit) -> bool {
    unit.is_standing() && !unit.has_status("shaken") && !unit.has_status("pinned")
}

/// Whether he could keep watch with what he has in his hands.
fn can_watch(cx: &Context) -> bool {
    let is_allowed = cx.view().actions(cx.actor()).any(|action| action.id() == "overwatch");
    is_allowed && is_steady(cx.actor()) && cx.view().load_of(cx.actor()).is_none() && Gunshot::ready(cx).is_ok()
}

perk! { "return-fire", struct ReturnFire { range: u32 } }

impl Condition for ReturnFire {
    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        let Event::Shot { shooter, target, hit: false, .. } = event else { return None };
        let (soldier, enemy) = (cx.actor(), cx.view().unit(*shooter)?);
        let answers = *target == soldier.id()
            && cx.view().turn() == enemy.side()
            && enemy.is_standing()
            && !enemy.is_vehicle()
            && !soldier.has_shot_at(enemy.id())
            && soldier.distance(enemy) <= Gunshot::range(cx, self.range);
        (answers && can_watch(cx)).then(|| Gunshot::new().at(cx, enemy).ok())?
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(self.range)
    }
}

perk! { "watchful", struct Watchful {} }

impl Condition for Watchful {
    fn on(&self, cx: &Context, moment: Moment) -> Option<Plan> {
        let soldier = cx.actor();
        let is_time = matches!(moment, Moment::TurnBegan(side) if side != soldier.side());
        let watches = is_time && !soldier.has_status("overwatch") && can_watch(cx);
        watches.then(|| Plan::new().effect(Effect::apply_status(soldier.id(), "overwatch", 1)))
    }

    never_reacts!();
}

perk! { "fire-and-duck", struct FireAndDuck {} }

impl Condition for FireAndDuck {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        let soldier = cx.actor();
        let ducks = cx.action().is_some_and(|it| it.is_attack()) && cx.field().best_cover(soldier.at()).is_some();
        Ok(if ducks { plan.effect(Effect::apply_status(soldier.id(), "dug-in", 2)) } else { plan })
    }

    never_reacts!();
}
