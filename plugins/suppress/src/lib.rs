//! A burst that does little harm, but keeps an enemy's head down whether it hits or not.

use bocage_kit::prelude::*;

action! {
    "suppress",
    struct Suppress {
        range: u32,
        /// Added to the chance to hit.
        chance: f64,
        damage: u32,
        turns: u32,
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
        Ok(plan.effect(Effect::apply_status(enemy.id(), "suppressed", self.turns)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Gunshot::ready(cx)
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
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
