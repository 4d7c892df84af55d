//! Refills the weapon in hand.

use bocage_kit::prelude::*;

action! {
    "reload",
    struct Reload {}
}

impl Action for Reload {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let soldier = cx.actor();
        Ok(Plan::new().cue(Cue::sound("reload", soldier.at())).cue(Cue::clip("reload")).effect(Effect::change_stock(
            soldier.id(),
            Item::AMMO,
            missing_rounds(cx)?,
        )))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(missing_rounds(cx)? > 0, "refusal-weapon-full")
    }
}

fn missing_rounds(cx: &Context) -> Result<i32, Refusal> {
    let capacity = cx.actor().weapon().and_then(|weapon| cx.view().rules().item(weapon.kind()).ok()?.capacity());
    let capacity = capacity.ok_or_else(|| Refusal::new("refusal-no-weapon"))?;
    Ok(capacity.saturating_sub(cx.actor().stock(Item::AMMO)).try_into().unwrap_or(i32::MAX))
}
