//! Slings the weapon in hand, and takes up the next.

use bocage_kit::prelude::*;

action! {
    "swap",
    struct Swap {}
}

impl Action for Swap {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let (soldier, hands) = (cx.actor(), Holder::Unit(cx.actor().id()));
        let held = soldier.weapon().ok_or_else(|| Refusal::new("refusal-no-weapon"))?;
        let sling = Effect::move_item(held.kind(), hands, hands);
        Ok(Plan::new().cue(Cue::sound("rustle", soldier.at())).cue(Cue::clip("reload")).effect(sling))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        let weapons = cx.actor().items().iter().filter(|item| item.ammo().is_some());
        Refusal::unless(weapons.count() > 1, "refusal-no-other-weapon")
    }
}
