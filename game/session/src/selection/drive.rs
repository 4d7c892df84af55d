//! Where a click sends a vehicle, and what the drive would show and crush.

use super::{
    exposure::known_enemies,
    preview::{Planner, Ranges, steps},
};
use bocage_rules::{
    ActionInfo, Command, Direction, Effect, HullArc, Plan, PropId, Refusal, Target, Tile, Unit, UnitId, View,
};
use std::collections::BTreeMap;

type Legs = Vec<(Command, Plan)>;

pub struct Drive {
    /// The vehicle before each turn, and at the end.
    pub stops: Vec<Unit>,
    pub crushes: Vec<PropId>,
    /// The known enemies who would see it at the end, where they are, and which of its arcs they would see.
    pub shows: Vec<(UnitId, Tile, HullArc)>,
}

impl Drive {
    pub(super) fn of(view: &View, vehicle: &Unit, legs: &Legs) -> Self {
        let (mut stops, mut here) = (Vec::new(), vehicle.clone());
        for (tile, facing) in legs.iter().flat_map(|(_, plan)| poses(plan, vehicle)) {
            stops.extend((facing != here.facing() && here.at() != vehicle.at()).then(|| here.clone()));
            here = here.supposing(tile.unwrap_or(here.at()), here.ap()).with_facing(facing);
        }
        let seeing = known_enemies(view).filter(|enemy| view.sight_line(enemy, &here).is_some());
        let shows = seeing.map(|enemy| (enemy.id(), enemy.at(), here.arc_toward(enemy))).collect();
        let path: Vec<_> = legs.iter().flat_map(|(_, plan)| steps(plan)).copied().collect();
        stops.push(here);
        Self { stops, crushes: view.crushed_along(vehicle, &path), shows }
    }
}

/// Each step of a plan with its facing, and then the last facing with no step.
fn poses<'a>(plan: &'a Plan, vehicle: &Unit) -> impl Iterator<Item = (Option<Tile>, Direction)> + use<'a> {
    let facings = plan.certain_effects().iter().find_map(|effect| match effect {
        Effect::Walk { facings, .. } => Some(facings.as_slice()),
        _ => None,
    });
    let facings = facings.unwrap_or_default().iter().copied().chain(std::iter::repeat(vehicle.facing()));
    steps(plan).iter().copied().map(Some).chain([None]).zip(facings)
}

fn after(vehicle: &Unit, plan: &Plan) -> Unit {
    let at = steps(plan).last().copied().unwrap_or(vehicle.at());
    let facing = poses(plan, vehicle).last().map_or(vehicle.facing(), |(_, facing)| facing);
    vehicle.supposing(at, vehicle.ap() - plan.ap()).with_facing(facing)
}

/// Ranks routes as a driver would: a step forward is half the trouble of a quarter turn or a step back.
fn effort(vehicle: &Unit, plan: &Plan) -> usize {
    let (mut at, mut facing, mut effort) = (vehicle.at(), vehicle.facing(), 0);
    for (tile, next) in poses(plan, vehicle) {
        effort += 2 * usize::from(next != facing) + 2 * usize::from(next == facing.turned(2));
        effort += tile.map_or(0, |tile| if tile == at.toward(next) { 1 } else { 2 });
        (at, facing) = (tile.unwrap_or(at), next);
    }
    effort
}

impl Planner<'_> {
    /// The tiles that its hull can come to lie on.
    pub(super) fn drive_ranges(&self, drive: &ActionInfo) -> Ranges {
        let mut ranges = Ranges::default();
        ranges.near.extend(self.unit.spot().tiles());
        for (stop, ..) in self.first_drives(drive) {
            ranges.near.extend(stop.spot().tiles());
            let onward = self.view.targets(&stop, drive).into_iter().map(|target| self.tile_of(target));
            ranges.far.extend(onward);
        }
        let places = std::mem::take(&mut ranges.far).into_iter();
        ranges.far = places.flat_map(|at| self.unit.supposing(at, 0).spot().tiles()).collect();
        ranges.far.extend(&ranges.near);
        ranges
    }

    /// The easiest drive, or pair of them, that brings some part of the hull onto a tile.
    pub(super) fn drive_onto(&self, drive: &ActionInfo, tile: Tile) -> Result<Legs, Refusal> {
        let command = |target, via: &[Tile]| Command::act_via(self.unit.id(), drive.id(), target, via.into());
        let refusal = match self.last_drive(self.unit, drive, tile, self.waypoints) {
            Ok((target, plan)) => return Ok(vec![(command(target, self.waypoints), plan)]),
            Err(refusal) => refusal,
        };
        let back = 1 - self.unit.size() as i32;
        let places = self.unit.supposing(tile.offset(back, back), 0).spot();
        let leads_on =
            |stop: &Unit| self.view.targets(stop, drive).into_iter().any(|it| places.contains(self.tile_of(it)));
        let stops = self.first_drives(drive).into_iter().filter(|(stop, ..)| leads_on(stop));
        let pairs = stops.filter_map(|(stop, target, first)| {
            let (goal, second) = self.last_drive(&stop, drive, tile, &[]).ok()?;
            let efforts = (effort(self.unit, &first) + effort(&stop, &second), effort(&stop, &second));
            Some((efforts, vec![(command(target, self.waypoints), first), (command(goal, &[]), second)]))
        });
        pairs.min_by_key(|(efforts, _)| *efforts).map(|(_, legs)| legs).ok_or(refusal)
    }

    fn last_drive(&self, from: &Unit, drive: &ActionInfo, tile: Tile, via: &[Tile]) -> Result<(Target, Plan), Refusal> {
        let plan = |at| {
            let target = self.facing.map_or(Target::Tile(at), |facing| Target::Facing(at, facing));
            Ok((target, self.view.plan_via(from, drive, target, via)?))
        };
        if from.covers(tile) {
            return plan(from.at());
        }
        let back = 1 - from.size() as i32;
        let places = from.supposing(tile.offset(back, back), 0).spot().tiles();
        let plans = places.filter_map(|at| plan(at).ok());
        plans.min_by_key(|(_, plan)| effort(from, plan)).map_or_else(|| plan(tile), Ok)
    }

    /// The vehicle after each drive that it can make, once for each place and facing.
    fn first_drives(&self, drive: &ActionInfo) -> Vec<(Unit, Target, Plan)> {
        let drives = self.view.targets(self.unit, drive).into_iter().filter_map(|target| {
            let plan = self.view.plan_via(self.unit, drive, target, self.waypoints).ok()?;
            let stop = after(self.unit, &plan);
            Some(((stop.at(), stop.facing()), (stop, target, plan)))
        });
        drives.collect::<BTreeMap<_, _>>().into_values().collect()
    }
}
