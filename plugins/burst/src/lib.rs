//! Several rounds at one enemy, each with a roll of its own.

use bocage_kit::prelude::*;

asset!("icons/quick-trigger.png");

action! {
    "burst",
    struct Burst {
        range: u32,
        rounds: u32,
        /// Added to the first round's chance, twice to the second's, and so on.
        climb: f64,
        /// What is left of the weapon's damage.
        damage_share: f64,
    }
}

impl Action for Burst {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let enemy = cx.unit(target)?;
        let damage = f64::from(cx.weapon().map_or(0, |weapon| weapon.damage())) * self.damage_share;
        let round = |number: u32| {
            let aim = Aim::default().term("term-recoil", self.climb * f64::from(number));
            Gunshot::new().aim(aim).damage(damage as u32).at(cx, enemy)
        };
        (2..=self.rounds).try_fold(round(1)?, |burst, number| Ok(burst.then(round(number)?)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(cx.weapon().is_some_and(|weapon| weapon.has_tag("firearm")), "refusal-no-weapon")?;
        Refusal::unless(cx.actor().stock(Item::AMMO) >= self.rounds, "refusal-too-few-rounds")
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        Some(Gunshot::range(cx, self.range))
    }
}
