//! Walks to a tile by the shortest path, or through waypoints.

use bocage_kit::prelude::*;

action! {
    "move",
    struct Move {
        /// The greatest path cost of one move.
        budget: u32,
    }
}

impl Action for Move {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (walker, goal) = (cx.actor(), cx.tile(target)?);
        Refusal::unless(goal != walker.at(), "refusal-already-there")?;
        Refusal::unless(cx.field().is_open(goal), "refusal-blocked")?;
        Refusal::unless(is_vacant(cx, goal), "refusal-occupied")?;
        let (mut steps, mut here, mut left) = (Vec::new(), walker.at(), self.budget(cx));
        for &stop in cx.waypoints().iter().chain([&goal]) {
            let leg = cx.field().path_within(here, stop, left).ok_or_else(|| Refusal::new("refusal-too-far"))?;
            steps.extend(leg.steps());
            (here, left) = (stop, left - leg.cost());
        }
        Ok(Plan::new().effect(Effect::walk(walker.id(), steps)))
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        let reach = cx.field().reach(cx.actor().at(), self.budget(cx));
        let goals = reach.tiles().filter(|(tile, cost)| *cost > 0 && is_vacant(cx, *tile));
        Some(goals.map(|(tile, _)| Target::Tile(tile)).collect())
    }
}

impl Move {
    fn budget(&self, cx: &Context) -> u32 {
        cx.view().move_range(cx.actor(), self.budget)
    }
}

fn is_vacant(cx: &Context, tile: Tile) -> bool {
    cx.view().standing_at(tile).is_none_or(|unit| unit.id() == cx.actor().id())
}
