//! Leaves the field by the mission's exit, with whoever is being carried or is aboard.

use bocage_kit::prelude::*;

action! { "withdraw", struct Withdraw {} }

impl Action for Withdraw {
    fn plan(&self, cx: &Context, _: Target) -> Result<Plan, Refusal> {
        let (soldier, exit) = (cx.actor(), cx.field().layout().mission.exit);
        let is_at_exit = soldier.side() == Side::PLAYER
            && exit.is_some_and(|exit| soldier.spot().tiles().any(|tile| exit.contains(tile)));
        Refusal::unless(is_at_exit, "refusal-not-at-exit")?;
        let leaving = cx.view().load_of(soldier).into_iter().chain([soldier]);
        Ok(leaving.map(|unit| Effect::take_out(unit.id(), UnitState::Withdrawn)).fold(Plan::new(), Plan::effect))
    }
}
