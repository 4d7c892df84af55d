//! Perks that change the odds of some shots, by their bearer or at him.

use bocage_kit::prelude::*;

pub fn has_cover(cx: &Context, target: &Unit, shooter: &Unit) -> bool {
    cx.view().protection(target, shooter).facing_cover().is_some()
}

fn term(applies: bool, chance: f64) -> f64 {
    if applies { chance } else { 0.0 }
}

perk! { "keen-eye", struct KeenEye { chance: f64 } }

impl Condition for KeenEye {
    fn chance_to_hit(&self, cx: &Context, target: &Unit) -> f64 {
        term(has_cover(cx, target, cx.actor()), self.chance)
    }

    never_reacts!();
}

perk! { "close-quarters", struct CloseQuarters { chance: f64, within: u32 } }

impl Condition for CloseQuarters {
    fn chance_to_hit(&self, cx: &Context, target: &Unit) -> f64 {
        term(cx.actor().distance(target) <= self.within, self.chance)
    }

    never_reacts!();
}

perk! { "long-shot", struct LongShot { chance: f64, from: u32 } }

impl Condition for LongShot {
    fn chance_to_hit(&self, cx: &Context, target: &Unit) -> f64 {
        term(cx.actor().distance(target) >= self.from, self.chance)
    }

    never_reacts!();
}

perk! { "steady-hand", struct SteadyHand { chance: f64 } }

impl Condition for SteadyHand {
    fn chance_to_hit(&self, cx: &Context, _: &Unit) -> f64 {
        term(!cx.actor().has_moved(), self.chance)
    }

    never_reacts!();
}

perk! { "snap-shot", struct SnapShot { chance: f64 } }

impl Condition for SnapShot {
    fn chance_to_hit(&self, cx: &Context, _: &Unit) -> f64 {
        term(cx.actor().has_moved(), self.chance)
    }

    never_reacts!();
}

perk! { "finisher", struct Finisher { chance: f64 } }

impl Condition for Finisher {
    fn chance_to_hit(&self, cx: &Context, target: &Unit) -> f64 {
        term(target.health() < cx.view().full_health(target), self.chance)
    }

    never_reacts!();
}

perk! { "low-profile", struct LowProfile { chance: f64 } }

impl Condition for LowProfile {
    fn chance_to_be_hit(&self, cx: &Context, shooter: &Unit) -> f64 {
        term(has_cover(cx, cx.actor(), shooter), self.chance)
    }

    never_reacts!();
}

perk! { "zigzag", struct Zigzag { chance: f64 } }

impl Condition for Zigzag {
    fn chance_to_be_hit(&self, cx: &Context, _: &Unit) -> f64 {
        term(cx.actor().has_moved(), self.chance)
    }

    never_reacts!();
}

perk! { "hard-target", struct HardTarget { chance: f64 } }

impl Condition for HardTarget {
    fn chance_to_be_hit(&self, cx: &Context, shooter: &Unit) -> f64 {
        term(!has_cover(cx, cx.actor(), shooter), self.chance)
    }

    never_reacts!();
}
