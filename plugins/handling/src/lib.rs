//! How a weapon handles: a light one lets its bearer move after firing, and a scope is little use after a move.

use bocage_kit::prelude::*;

perk! { "handy", struct Handy {} }

impl Condition for Handy {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        let leaves_time = cx.action().is_some_and(|action| action.role() == Some(Role::Attack)) && cx.actor().ap() > 1;
        Ok(if leaves_time { plan.costing(1).effect(Effect::apply_status(cx.actor().id(), "fired", 1)) } else { plan })
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

status! { "fired", struct Fired {} }

impl Condition for Fired {
    fn forbids(&self, _: &Context, action: &ActionInfo) -> bool {
        !matches!(action.role(), Some(Role::Walk | Role::Use))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

perk! {
    "scope",
    struct Scope {
        chance: f64,
    }
}

impl Condition for Scope {
    fn chance_to_hit(&self, cx: &Context, _: &Unit) -> f64 {
        if cx.actor().has_moved() { self.chance } else { 0.0 }
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
