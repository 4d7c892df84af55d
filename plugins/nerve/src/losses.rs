//! What any shot or blast takes of its targets' nerve.

use crate::{NERVE, has_nerve};
use bocage_kit::prelude::*;

numbers! {
    pub struct Losses {
        miss: i32,
        hit: i32,
        /// Hit or miss, from a weapon tagged `heavy`.
        heavy: i32,
        blast: i32,
        /// A shot less likely than this frightens nobody, unless it hits.
        least_chance: f64,
    }
}

impl Losses {
    /// A stage that says for itself what it does to nerve is left alone.
    pub fn add_to(&self, cx: &Context, stage: Plan) -> Plan {
        let effects = || stage.effects().map(|(_, effect)| effect);
        if effects().any(|effect| matches!(effect, Effect::Count { condition, .. } if condition == NERVE)) {
            return stage;
        }
        let blasts = effects().filter_map(|effect| match effect {
            Effect::Damage { who: Who::Area(area), .. } if area.is_pointed() => Some(*area),
            Effect::Damage { who: Who::Area(area), .. } => Some(Area::square(area.centre(), area.radius())),
            _ => None,
        });
        if let Some(area) = blasts.max_by_key(|area| area.radius()) {
            return stage.effect(Effect::count(area, NERVE, -self.blast));
        }
        let Some((target, chance)) = stage.chance().map(|it| (it.target(), it.value())) else { return stage };
        if cx.view().unit(target).is_some_and(|target| !has_nerve(target)) {
            return stage;
        }
        let is_heavy = cx.weapon().is_some_and(|weapon| weapon.has_tag("heavy"));
        let [hit, miss] = if is_heavy { [self.heavy; 2] } else { [self.hit, self.miss] };
        let stage = stage.if_hit(true, Effect::count(target, NERVE, -hit));
        if chance < self.least_chance { stage } else { stage.if_hit(false, Effect::count(target, NERVE, -miss)) }
    }
}
