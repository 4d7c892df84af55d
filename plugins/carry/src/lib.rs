//! A soldier takes a downed friend on his back, and is slow and cannot attack until he puts him down.

use bocage_kit::prelude::*;

action! {
    "carry",
    struct Carry {}
}

impl Action for Carry {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (bearer, downed) = (cx.actor(), cx.unit(target)?);
        cx.require_beside(downed.at())?;
        Refusal::unless(downed.carrier().is_none(), "refusal-already-carried")?;
        Ok(Plan::new()
            .cue(Cue::face(downed.at()))
            .cue(Cue::clip("lift"))
            .cue(Cue::sound("rustle", downed.at()))
            .effect(Effect::carry(downed.id(), Some(bearer.id())))
            .effect(Effect::apply_status(bearer.id(), "laden", Effect::FOR_GOOD)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(cx.view().load_of(cx.actor()).is_none(), "refusal-hands-full")
    }
}

action! {
    "put-down",
    struct PutDown {}
}

impl Action for PutDown {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let load = cx.view().load_of(cx.actor()).ok_or_else(|| Refusal::new("refusal-hands-empty"))?;
        Ok(Plan::new()
            .cue(Cue::clip("lift"))
            .effect(Effect::carry(load.id(), None))
            .effect(Effect::remove_status(cx.actor().id(), "laden"))
            .costing(0))
    }
}

status! {
    "laden",
    struct Laden {}
}

impl Condition for Laden {
    fn forbids(&self, _: &Context, action: &ActionInfo) -> bool {
        action.is_attack()
    }

    fn lasts(&self, cx: &Context) -> bool {
        cx.view().load_of(cx.actor()).is_some()
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
