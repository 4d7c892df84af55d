//! An officer urges an ally on, and then needs some rounds to recover.

use bocage_kit::prelude::*;

const RECOVERING: &str = "recovering";
const TURNS_IN_A_ROUND: u32 = Side::BOTH.len() as u32;

action! {
    "rally",
    struct Rally {
        range: u32,
        ap: i32,
        /// From one rally to the next.
        rounds: u32,
        nerve: i32,
    }
}

impl Action for Rally {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (officer, ally) = (cx.actor(), cx.unit(target)?);
        Refusal::unless(ally.id() != officer.id(), "refusal-needs-another")?;
        let steadies = self.nerve != 0 && cx.view().rules().counter("nerve").is_ok();
        let nerve = steadies.then(|| Effect::count(ally.id(), "nerve", self.nerve));
        Ok(nerve
            .into_iter()
            .fold(Plan::new(), Plan::effect)
            .cue(Cue::face(ally.at()))
            .cue(Cue::clip("signal"))
            .cue(Cue::sound("whistle", officer.at()))
            .cue(Cue::particles("sparks", ally.at()))
            .effect(Effect::give_ap(ally.id(), self.ap))
            .effect(Effect::apply_status(officer.id(), RECOVERING, self.rounds.saturating_mul(TURNS_IN_A_ROUND))))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        cx.actor().statuses().find(|(id, _)| *id == RECOVERING).map_or(Ok(()), |(_, turns)| {
            Err(Refusal::new(Message::new("refusal-recovering").number("rounds", turns.div_ceil(TURNS_IN_A_ROUND))))
        })
    }

    fn range(&self, _: &Context) -> Option<u32> {
        Some(self.range)
    }
}

status! {
    "recovering",
    struct Recovering {}
}

impl Condition for Recovering {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
