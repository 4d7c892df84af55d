//! What a soldier is like without his nerve.

use bocage_kit::prelude::*;

pub const SHAKEN: &str = "shaken";
pub const PINNED: &str = "pinned";
/// He has lost nerve since his last turn began.
pub const RATTLED: &str = "rattled";
/// He was pinned already when this turn began.
const COWERING: &str = "cowering";

status! { "shaken", struct Shaken {} }

impl Condition for Shaken {
    fn forbids(&self, _: &Context, action: &ActionInfo) -> bool {
        action.has_tag("watch")
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

status! {
    "pinned",
    struct Pinned {
        move_share: f64,
        /// A steady friend this near keeps him from surrendering.
        friend_range: u32,
        /// An enemy on his flank counts from this near.
        flank_range: u32,
    }
}

impl Condition for Pinned {
    fn forbids(&self, cx: &Context, action: &ActionInfo) -> bool {
        action.has_tag("watch") || action.is_attack() && is_held_down(cx)
    }

    /// This catches an attack that does not say that it is one.
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        let hurts = plan.effects().any(|(_, effect)| matches!(effect, Effect::Damage { .. }));
        if hurts && is_held_down(cx) { Err(Refusal::forbidden_by("status-pinned")) } else { Ok(plan) }
    }

    fn move_range(&self, cx: &Context, range: u32) -> u32 {
        if is_held_down(cx) { (f64::from(range) * self.move_share) as u32 } else { range }
    }

    fn on(&self, cx: &Context, moment: Moment) -> Option<Plan> {
        let cowers = || Plan::new().effect(Effect::apply_status(cx.actor().id(), COWERING, 1));
        matches!(moment, Moment::TurnBegan(_)).then(|| self.surrender(cx).unwrap_or_else(cowers))
    }

    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        use Event::{Appeared, Displaced, Fell, StatusApplied, Stepped};
        let changes_things =
            matches!(event, Stepped { .. } | Displaced { .. } | StatusApplied { .. } | Fell { .. } | Appeared { .. });
        self.surrender(cx).filter(|_| changes_things)
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(self.flank_range.max(self.friend_range + 2))
    }
}

impl Pinned {
    fn surrender(&self, cx: &Context) -> Option<Plan> {
        let (view, soldier, side) = (cx.view(), cx.actor(), cx.actor().side());
        let is_steady = |friend: &Unit| !friend.has_status(SHAKEN) && !friend.has_status(PINNED);
        let has_him = |enemy: &Unit| {
            let flanks = enemy.distance(soldier) <= self.flank_range && view.protection(soldier, enemy).is_flanked();
            view.are_beside(soldier, enemy) || flanks && view.sight_line(soldier, enemy).is_some()
        };
        let gives_up = cx.field().layout().mission.surrendering_sides.contains(&side)
            && !view.standing(side).any(|friend| friend.distance(soldier) <= self.friend_range && is_steady(friend))
            && view.standing(side.opponent()).any(has_him);
        gives_up.then(|| Plan::new().effect(Effect::take_out(cx.actor().id(), UnitState::Captured)))
    }
}

/// One who is pinned during his own turn may finish it.
fn is_held_down(cx: &Context) -> bool {
    cx.actor().turns_of(PINNED).is_some_and(|turns| turns <= 3)
}

status! { "rattled", struct Rattled {} }

impl Condition for Rattled {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

status! { "cowering", struct Cowering {} }

impl Condition for Cowering {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
