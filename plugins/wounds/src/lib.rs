//! A downed soldier bleeds to death, unless someone gets to him in time.

use bocage_kit::prelude::*;

const BLEEDING: &str = "bleeding";

perk! {
    "wounds",
    struct Wounds {
        rounds: u32,
    }
}

impl Condition for Wounds {
    fn on(&self, cx: &Context, moment: Moment) -> Option<Plan> {
        let bleeds = matches!(moment, Moment::Fell)
            && cx.actor().state() == UnitState::Downed
            && !cx.actor().has_status(BLEEDING)
            && !cx.view().conditions_on(cx.actor()).any(|held| held.has_tag("stable"));
        let turns = self.rounds.saturating_mul(Side::BOTH.len() as u32);
        bleeds.then(|| Plan::new().effect(Effect::apply_status(cx.actor().id(), BLEEDING, turns)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

status! { "bleeding", struct Bleeding {} }

impl Condition for Bleeding {
    fn on(&self, cx: &Context, moment: Moment) -> Option<Plan> {
        matches!(moment, Moment::Expired)
            .then(|| Plan::new().effect(Effect::take_out(cx.actor().id(), UnitState::Dead)))
    }

    fn lasts(&self, cx: &Context) -> bool {
        !cx.actor().is_standing()
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

action! { "stabilise", struct Stabilise {} }

impl Action for Stabilise {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let downed = cx.unit(target)?;
        cx.require_beside(downed.at())?;
        Refusal::unless(downed.has_status(BLEEDING), "refusal-not-bleeding")?;
        Ok(Plan::new()
            .cue(Cue::face(downed.at()))
            .cue(Cue::clip("bandage"))
            .cue(Cue::sound("bandage", downed.at()))
            .effect(Effect::remove_status(downed.id(), BLEEDING)))
    }
}
