//! Getting on and off, and what it means to be aboard.

use bocage_kit::prelude::*;

action! { "board", struct Board {} }

impl Action for Board {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (soldier, vehicle) = (cx.actor(), cx.unit(target)?);
        Refusal::unless(vehicle.is_vehicle() && !soldier.is_vehicle(), "refusal-no-vehicle")?;
        Refusal::unless(cx.view().free_seats(vehicle) > 0, "refusal-no-seat")?;
        Refusal::unless(cx.view().are_beside(soldier, vehicle), "refusal-not-adjacent")?;
        Refusal::unless(cx.view().load_of(soldier).is_none(), "refusal-carrying")?;
        let door = cx.tile(target)?;
        let climb = Plan::new().cue(Cue::face(door)).cue(Cue::sound("hatch", door));
        Ok(climb.effect(Effect::carry(soldier.id(), Some(vehicle.id()))))
    }
}

action! { "dismount", struct Dismount {} }

impl Action for Dismount {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (soldier, tile) = (cx.actor(), cx.tile(target)?);
        Refusal::unless(cx.view().standing_at(tile).is_none(), "refusal-occupied")?;
        Refusal::unless(cx.field().is_open(tile), "refusal-blocked")?;
        Refusal::unless(cx.view().is_beside(soldier, tile), "refusal-not-adjacent")?;
        Ok(Plan::new().cue(Cue::sound("hatch", tile)).effect(Effect::displace(soldier.id(), tile)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(cx.actor().is_aboard(), "refusal-not-aboard")
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(2)
    }
}

perk! {
    "riding",
    struct Riding {
        /// What is left of a blast in a vehicle tagged `sheltered`.
        sheltered_share: f64,
    }
}

impl Condition for Riding {
    fn forbids(&self, _: &Context, action: &ActionInfo) -> bool {
        !action.has_tag("aboard")
    }

    fn shields(&self, cx: &Context, action: &ActionInfo) -> bool {
        action.target_kind() == TargetKind::Enemy && is_sheltered(cx)
    }

    fn struck(&self, cx: &Context, strike: &Strike, amount: u32) -> u32 {
        if strike.is_blast() && is_sheltered(cx) { (f64::from(amount) * self.sheltered_share) as u32 } else { amount }
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

fn is_sheltered(cx: &Context) -> bool {
    let vehicle = cx.actor().carrier().and_then(|id| cx.view().unit(id));
    vehicle.is_some_and(|it| cx.view().rules().class(it.class()).is_ok_and(|class| class.has_tag("sheltered")))
}
