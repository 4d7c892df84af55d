//! Refills the weapon in hand.

use bocage_kit::prelude::*;

action! {
    "reload",
    struct Reload {}
}

impl Action for Reload {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let soldier = cx.actor();
        let refill = Effect::change_stock(soldier.id(), Item::AMMO, missing_rounds(cx)?);
        let plan = Plan::new().cue(Cue::sound("reload", soldier.at())).cue(Cue::clip("reload")).effect(refill);
        let spent = cx.view().spare_stock(soldier).map(|spares| Effect::change_stock(soldier.id(), spares, -1));
        Ok(spent.into_iter().fold(plan, Plan::effect))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(missing_rounds(cx)? > 0, "refusal-weapon-full")?;
        cx.view().spare_stock(cx.actor()).map_or(Ok(()), |spares| cx.require_stock(spares))
    }
}

fn missing_rounds(cx: &Context) -> Result<i32, Refusal> {
    let capacity = cx.actor().weapon().and_then(|weapon| cx.view().rules().item(weapon.kind()).ok()?.capacity());
    let capacity = capacity.ok_or_else(|| Refusal::new("refusal-no-weapon"))?;
    Ok(capacity.saturating_sub(cx.actor().stock(Item::AMMO)).try_into().unwrap_or(i32::MAX))
}
