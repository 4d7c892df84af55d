//! Nerve: fire takes it whether it hits or not, and without it a soldier is shaken, then pinned, and may surrender.

mod losses;
mod states;

use bocage_kit::prelude::*;
use losses::Losses;
use states::{PINNED, RATTLED, SHAKEN};

const NERVE: &str = "nerve";

asset!("icons/leader.png");

perk! {
    "nerve",
    struct Nerve {
        shaken_at: u32,
        /// Regained as his turn begins, if he was left alone.
        recovery: i32,
        /// Regained too within `leader_range` of a friend who has a perk tagged `leader`.
        leader: i32,
        leader_range: u32,
        /// Lost when a friend falls within `friend_range`.
        friend_falls: i32,
        friend_range: u32,
        losses: Losses,
    }
}

impl Condition for Nerve {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        Ok(plan.map_stages(|stage| self.losses.add_to(cx, stage)))
    }

    fn on(&self, cx: &Context, moment: Moment) -> Option<Plan> {
        let (view, soldier) = (cx.view(), cx.actor());
        let friends = |range| {
            let others =
                view.standing(soldier.side()).filter(move |friend| friend.id() != soldier.id() && has_nerve(friend));
            others.filter(move |friend| friend.distance(soldier) <= range)
        };
        match moment {
            // One who was down before the battle began shocks nobody.
            Moment::Fell
                if view.turn() == Side::BOTH[0]
                    && view.round() == 1
                    && view.actors().is_empty()
                    && soldier.side() == view.turn() =>
            {
                None
            }
            Moment::Fell => {
                let mut shocks = friends(self.friend_range).map(|it| Effect::count(it.id(), NERVE, -self.friend_falls));
                let first = Plan::new().effect(shocks.next()?);
                Some(shocks.fold(first, Plan::effect))
            }
            Moment::TurnBegan(side) if side == soldier.side() && soldier.is_standing() => {
                let leads = |friend: &Unit| view.conditions_on(friend).any(|held| held.has_tag("leader"));
                let rest = if soldier.has_status(RATTLED) { 0 } else { self.recovery };
                let gain = rest + if friends(self.leader_range).any(leads) { self.leader } else { 0 };
                let is_low = soldier.count(NERVE) < view.stat(soldier, NERVE);
                is_low.then(|| Plan::new().effect(Effect::count(soldier.id(), NERVE, gain)))
            }
            _ => None,
        }
    }

    /// Whatever changed his nerve, and whoever saw it, his state follows here.
    fn react(&self, cx: &Context, event: &Event) -> Option<Plan> {
        let soldier = cx.actor();
        let Event::Counted { unit, condition, amount, change, .. } = event else { return None };
        (*unit == soldier.id() && condition == NERVE).then_some(())?;
        // So many turns take in the start of his next.
        let turns = if cx.view().turn() == soldier.side() { 3 } else { 2 };
        let state = match amount {
            _ if soldier.has_status(PINNED) => None,
            // It outlasts his next turn by one, in which he cannot be pinned afresh.
            0 if *change < 0 => Some((PINNED, turns + 1)),
            _ => (*amount <= self.shaken_at && !soldier.has_status(SHAKEN)).then_some((SHAKEN, Effect::FOR_GOOD)),
        };
        let is_stance = |id: &str| cx.view().rules().status(id).is_ok_and(|status| status.has_tag("stance"));
        let ends = |id: &&str| match *id {
            SHAKEN => *amount > self.shaken_at || state.is_some(),
            id => state.is_some() && is_stance(id),
        };
        let ended = soldier.statuses().map(|(id, _)| id).filter(ends).map(|id| Effect::remove_status(*unit, id));
        let begun = (*change < 0).then_some((RATTLED, turns)).into_iter().chain(state);
        let mut effects = ended.chain(begun.map(|(status, turns)| Effect::apply_status(*unit, status, turns)));
        let first = Plan::new().effect(effects.next()?);
        Some(effects.fold(first, Plan::effect))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

fn has_nerve(unit: &Unit) -> bool {
    unit.counts().any(|(id, _)| id == NERVE)
}

perk! {
    "crew",
    /// A vehicle has no nerve, but its guns take that of others.
    struct Crew {
        losses: Losses,
    }
}

impl Condition for Crew {
    fn amend(&self, cx: &Context, plan: Plan) -> Result<Plan, Refusal> {
        Ok(plan.map_stages(|stage| self.losses.add_to(cx, stage)))
    }

    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}
