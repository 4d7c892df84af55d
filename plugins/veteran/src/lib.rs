//! A perk that keeps a count: each hit steadies its bearer's aim for the rest of the battle.

use bocage_kit::prelude::*;

const VETERAN: &str = "veteran";

perk! {
    "veteran",
    struct Veteran {
        /// In percent, for each hit counted.
        aim: i32,
    }
}

impl Condition for Veteran {
    fn stat(&self, bearer: &Unit, stat: &str, value: i32) -> i32 {
        let steadiness = self.aim.saturating_mul(bearer.count(VETERAN) as i32);
        if stat == Stat::AIM { value.saturating_add(steadiness) } else { value }
    }

    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        Ok(plan.map_stages(|stage| stage.if_hit(true, Effect::count(cx.actor().id(), VETERAN, 1))))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
