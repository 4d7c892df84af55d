//! A way round the ground on which a calm enemy would notice a walk.

use super::preview::{Planner, Preview};
use bocage_rules::{ActionInfo, Refusal, Tile};

fn is_noticed_on_the_way(walk: &Preview) -> bool {
    walk.hazards.iter().any(|hazard| hazard.noticed_by.is_some() && !hazard.is_later)
}

impl Planner<'_> {
    /// The shortest walk to a tile or, if that would be noticed, the shortest of no more moves that would not.
    pub(super) fn quiet_walk(&self, walk: &ActionInfo, goal: Tile) -> Result<Preview, Refusal> {
        let direct = self.preview(walk, goal)?;
        let is_goal_seen = || {
            let there = self.unit.supposing(goal, 0);
            super::sentries(self.view).any(|enemy| self.view.perceives(enemy, &there))
        };
        let is_free = self.waypoints.is_empty() && !self.unit.is_vehicle() && direct.legs.len() == 1;
        if !is_free || !is_noticed_on_the_way(&direct) || is_goal_seen() {
            return Ok(direct);
        }
        let corners = self.view.targets(self.unit, walk).into_iter().map(|target| self.tile_of(target));
        let target = self.target_at(walk, goal);
        let detours = corners
            .filter(|corner| self.view.plan_via(self.unit, walk, target, &[*corner]).is_ok())
            .filter_map(|corner| Planner { waypoints: &[corner], ..*self }.preview(walk, goal).ok())
            .filter(|detour| !is_noticed_on_the_way(detour));
        Ok(detours.min_by_key(|detour| (detour.hazards.len(), detour.steps().len())).unwrap_or(direct))
    }
}
