//! A move and then an action, as one order.

use super::{
    exposure::{Exposure, onlookers},
    preview::{Planner, Preview},
};
use bocage_rules::{ActionInfo, Plan, Refusal, Role, Target, TargetKind, Tile, Unit, UnitId};

/// What it is worth, in chance to hit, to keep cover against one more enemy, and to save a tile of walking.
const COVER_WORTH: f64 = 0.3;
const TILE_WORTH: f64 = 0.01;
/// No move is offered for a shot at less.
const LEAST_CHANCE: f64 = 0.05;
/// So many of the best places are tried for a way there that runs into nothing.
const PLACES_TRIED: usize = 8;

fn is_worth_a_walk(plan: &Plan) -> bool {
    plan.chance().is_none_or(|chance| chance.value() >= LEAST_CHANCE)
}

impl Planner<'_> {
    /// What an action would do from the last waypoint or, with none, from here. If it cannot be done from here,
    /// it is done from the best place that is one move away.
    pub fn order(&self, action: &ActionInfo, tile: Tile) -> Result<Preview, Refusal> {
        if self.unit.is_aboard() {
            return self.preview(action, tile);
        } else if action.role() == Some(Role::Walk) {
            return self.quiet_walk(action, tile);
        }
        match self.walk_to_waypoint() {
            Some(walk) => self.after(walk, action, tile),
            None => self.preview(action, tile).or_else(|refusal| self.approach(action, tile).ok_or(refusal)),
        }
    }

    /// The soldier as he would be at the last waypoint, if there is one.
    pub fn at_waypoint(&self) -> Option<Unit> {
        self.walk_to_waypoint().and_then(|walk| walk.left_with(self.unit))
    }

    /// The soldier on each tile that one move takes him to, if he could then still act.
    pub fn stops(&self) -> Vec<Unit> {
        let is_free = self.waypoints.is_empty() && !self.unit.is_vehicle() && !self.unit.is_aboard();
        let Some(walk) = self.way_to_move().filter(|_| is_free) else { return Vec::new() };
        let left = self.unit.ap().saturating_sub(walk.cost().least());
        let targets = if left > 0 { self.view.targets(self.unit, walk) } else { Vec::new() };
        targets.into_iter().map(|target| self.unit.supposing(self.tile_of(target), left)).collect()
    }

    /// Those at whom an action could be aimed from one of some stops.
    pub fn within_a_move(&self, stops: &[Unit], action: &ActionInfo) -> Vec<UnitId> {
        let is_for_enemies = match action.target_kind() {
            TargetKind::None | TargetKind::Tile => return Vec::new(),
            kind => kind == TargetKind::Enemy,
        };
        let reaches = |other: &&Unit| {
            let mut near: Vec<_> = stops.iter().collect();
            near.sort_by_key(|stop| stop.distance(other));
            near.into_iter()
                .any(|stop| self.view.plan(stop, action, Target::Unit(other.id())).is_ok_and(|it| is_worth_a_walk(&it)))
        };
        let is_ready = stops.first().is_some_and(|stop| self.view.ready(stop, action).is_ok());
        let others = self.view.units().filter(|other| is_ready && other.id() != self.unit.id() && !other.is_out());
        let suitable = others.filter(|other| (other.side() != self.unit.side()) == is_for_enemies);
        suitable.filter(reaches).map(Unit::id).collect()
    }

    fn walk_to_waypoint(&self) -> Option<Preview> {
        let (stop, waypoints) = self.waypoints.split_last()?;
        Planner { waypoints, ..*self }.preview(self.way_to_move()?, *stop).ok()
    }

    fn after(&self, mut walk: Preview, action: &ActionInfo, tile: Tile) -> Result<Preview, Refusal> {
        let moved = walk.left_with(self.unit).unwrap_or_else(|| self.unit.clone());
        let view = self.view.supposing(&moved);
        let there = Planner { view: &view, unit: &moved, waypoints: &[], ..*self }.preview(action, tile)?;
        // One who is attacked has no turn in which to notice him.
        let is_attacked = |id| there.outcomes.iter().any(|outcome| outcome.unit == id);
        walk.hazards.retain(|hazard| !(hazard.is_later && hazard.noticed_by.is_some_and(is_attacked)));
        Ok(Preview { approach: Some(Box::new(walk)), ..there })
    }

    /// Ground is never approached, or every tile out of a grenade's range would mean a walk.
    fn approach(&self, action: &ActionInfo, tile: Tile) -> Option<Preview> {
        let is_object = action.role() == Some(Role::Use) && self.object_on(tile).is_some();
        if !is_object && !matches!(self.target_at(action, tile), Target::Unit(_)) {
            return None;
        }
        let worth = |stop: &Unit| {
            let there = Planner { unit: stop, ..*self };
            let plan = self
                .view
                .plan(stop, action, there.target_at(action, there.aimed(action, tile)))
                .ok()
                .filter(is_worth_a_walk)?;
            let open_to = onlookers(self.view, stop).into_iter().filter(|it| it.exposure != Exposure::Covered).count();
            let cost = COVER_WORTH * open_to as f64 + TILE_WORTH * f64::from(stop.distance(self.unit));
            Some((plan.chance().map_or(0.0, |chance| chance.value()) - cost, stop.at()))
        };
        let mut places: Vec<_> = self.stops().iter().filter_map(worth).collect();
        places.sort_by(|a, b| b.0.total_cmp(&a.0));
        let walk = self.way_to_move()?;
        let walks = places.into_iter().take(PLACES_TRIED).filter_map(|(_, stop)| self.quiet_walk(walk, stop).ok());
        self.after(walks.min_by_key(|walk| walk.hazards.len())?, action, tile).ok()
    }
}
