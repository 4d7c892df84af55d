//! Firing shows the shooter until his next turn.

use bocage_kit::prelude::*;

perk! { "muzzle-flash", struct MuzzleFlash {} }

impl Condition for MuzzleFlash {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        let shooter = cx.actor();
        if !cx.view().is_night() || !fires(shooter, &plan) {
            return Ok(plan);
        }
        let turns = if cx.view().turn() == shooter.side() { 2 } else { 1 };
        Ok(plan.effect(Effect::apply_status(shooter.id(), "shown", turns)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

/// It goes by the plan, so that it holds for any plugin's weapon. What is thrown makes no flash.
fn fires(shooter: &Unit, plan: &Plan) -> bool {
    let bangs = |effect: &Effect| matches!(effect, Effect::Noise { at, radius: 1.., .. } if shooter.covers(*at));
    let launches = |cue: &Cue| matches!(cue, Cue::Projectile { from, arc: false, .. } if shooter.covers(*from));
    let mut noises =
        plan.effects().map(|(_, effect)| effect).filter(|it| matches!(it, Effect::Noise { .. })).peekable();
    noises.peek().is_some() && (plan.cues().any(launches) || noises.any(bangs))
}

status! { "shown", struct Shown {} }

impl Condition for Shown {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
