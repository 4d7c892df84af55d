//! Walks to a tile by the shortest path, or through waypoints.

use bocage_kit::prelude::*;

action! {
    "move",
    struct Move {
        /// The greatest path cost of one move.
        budget: u32,
        quiet_times: u32,
    }
}

impl Action for Move {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (walker, goal) = (cx.actor(), cx.tile(target)?);
        Refusal::unless(goal != walker.at(), "refusal-already-there")?;
        Refusal::unless(cx.field().is_open(goal), "refusal-blocked")?;
        let is_vacant = cx.view().standing_at(goal).is_none_or(|unit| unit.id() == walker.id());
        Refusal::unless(is_vacant, "refusal-occupied")?;
        let (mut steps, mut here, mut left) = (Vec::new(), walker.at(), self.budget(cx));
        for &stop in cx.waypoints().iter().chain([&goal]) {
            let leg = cx.field().path_within(here, stop, left).ok_or_else(|| Refusal::new("refusal-too-far"))?;
            steps.extend(leg.steps());
            (here, left) = (stop, left - leg.cost());
        }
        let walk = if self.is_quiet(cx) { Effect::walk_warily } else { Effect::walk };
        Ok(Plan::new().effect(walk(walker.id(), steps)))
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        let reach = cx.field().reach(cx.actor().at(), self.budget(cx));
        let others = cx.view().units().filter(|unit| unit.is_standing() && unit.id() != cx.actor().id());
        let taken: Vec<_> = others.map(Unit::at).filter(|tile| reach.cost(*tile).is_some()).collect();
        let goals = reach.tiles().filter(|(tile, cost)| *cost > 0 && !taken.contains(tile));
        Some(goals.map(|(tile, _)| Target::Tile(tile)).collect())
    }

    fn stride(&self, cx: &Context) -> Option<u32> {
        Some(self.budget(cx))
    }
}

impl Move {
    fn budget(&self, cx: &Context) -> u32 {
        cx.view().move_range(cx.actor(), self.budget).saturating_mul(if self.is_quiet(cx) {
            self.quiet_times
        } else {
            1
        })
    }

    fn is_quiet(&self, cx: &Context) -> bool {
        self.quiet_times > 1
            && cx.actor().side() == Side::PLAYER
            && cx.actor().side() == cx.view().side()
            && cx.view().is_quiet()
    }
}
