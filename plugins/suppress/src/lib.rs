//! A burst that does little harm, but keeps an enemy's head down whether it hits or not.

use bocage_kit::prelude::*;

const NERVE: &str = "nerve";

action! {
    "suppress",
    struct Suppress {
        range: u32,
        /// Added to the chance to hit.
        chance: f64,
        damage: u32,
        turns: u32,
        nerve: i32,
        nerve_beside: i32,
        untrained_share: f64,
    }
}

impl Action for Suppress {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?;
        let burst = Gunshot::new()
            .aim(Aim::default().term("term-suppress", self.chance))
            .damage(self.damage)
            .clip(Cue::clip_releasing_at("burst", 0.0))
            .at(cx, enemy)?;
        let is_stance = |id: &&str| cx.view().rules().status(id).is_ok_and(|status| status.has_tag("stance"));
        let stances = enemy.statuses().map(|(id, _)| id).filter(is_stance);
        let plan = stances.map(|stance| Effect::remove_status(enemy.id(), stance)).fold(burst, Plan::effect);
        if self.nerve == 0 || cx.view().rules().counter(NERVE).is_err() {
            return Ok(plan.effect(Effect::apply_status(enemy.id(), "suppressed", self.turns)));
        }
        let beside = cx
            .view()
            .touched_by(Area::ring(enemy.at(), 1).into())
            .filter(|it| it.side() == enemy.side() && !it.is_vehicle());
        let share = if is_gunner(cx) { 1.0 } else { self.untrained_share };
        let take = |unit: &Unit, nerve: i32| Effect::count(unit.id(), NERVE, -(f64::from(nerve) * share) as i32);
        let plan = beside.map(|other| take(other, self.nerve_beside)).fold(plan, Plan::effect);
        Ok(plan.effect(take(enemy, self.nerve)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Gunshot::ready(cx)
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        Some(Gunshot::range(cx, self.range))
    }
}

/// If anyone could suppress as well as a gunner, six machine guns would beat any mixed squad.
fn is_gunner(cx: &Context) -> bool {
    let rules = cx.view().rules();
    let is_heavy = |id: &str| rules.item(id).is_ok_and(|kind| kind.has_tag("heavy"));
    rules.class(cx.actor().class()).is_ok_and(|class| class.items().iter().any(|id| is_heavy(id)))
}

status! {
    "suppressed",
    struct Suppressed {
        /// Added to the bearer's chance to hit.
        chance: f64,
        /// What is left of the bearer's move.
        move_share: f64,
    }
}

impl Condition for Suppressed {
    fn chance_to_hit(&self, _: &Context, _: &Unit) -> f64 {
        self.chance
    }

    fn move_range(&self, _: &Context, range: u32) -> u32 {
        (f64::from(range) * self.move_share) as u32
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
