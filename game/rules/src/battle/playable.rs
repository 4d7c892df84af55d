//! What a mission needs beyond a battle that starts: a squad, a goal, and a way to it.

use super::access::Access;
use crate::{
    Direction, Field, Layout, Problem,
    ProblemKind::{Blocked, Invalid, NoObjective, NoSquad, Unreachable},
    Response, Rulebook, Side, Spawn, Subject, Tile,
    layout::{Footprint, no_floor_at},
};
use std::collections::BTreeSet;

/// A vehicle that cannot get so many tiles from its start is shut in.
const WAY_OUT: u32 = 4;

impl Layout {
    /// Every place that a vehicle can get to from its start, by its north-west tile, with nobody in its way.
    pub fn drivable(field: &Field, rules: &Rulebook, vehicle: &Spawn) -> BTreeSet<Tile> {
        let start = rules.footprint(vehicle);
        let mut open = Vec::from_iter(Some(start).filter(|hull| hull.extent > 0 && field.fits(*hull)));
        let mut places: BTreeSet<_> = open.iter().map(|hull| hull.at).collect();
        while let Some(hull) = open.pop() {
            let leads_on = |way: &Direction| field.lets_drive(hull, *way);
            let next = Direction::ALL.into_iter().filter(leads_on).map(|way| hull.at.toward(way));
            open.extend(next.filter(|tile| places.insert(*tile)).map(|at| Footprint { at, ..hull }));
        }
        places
    }

    /// Everything that is wrong with it as a mission. Past a limit of size, that is all that is said.
    pub fn problems(&self, rules: &Rulebook) -> Vec<Problem> {
        let (field, rules) = match self.field(rules).and_then(|field| Ok((field, self.rules(rules)?))) {
            Ok(found) => found,
            Err(problem) => return vec![problem],
        };
        let faults = self.faults(&field, rules);
        self.omissions()
            .chain(faults)
            .chain(self.dead_ends(&field))
            .chain(self.out_of_reach(&field))
            .chain(self.shut_in(&field, rules))
            .collect()
    }

    fn omissions(&self) -> impl Iterator<Item = Problem> {
        let squad = self.spawns.iter().any(|spawn| spawn.side == Side::PLAYER && spawn.starts_standing());
        let goal = self.objectives.iter().any(|objective| objective.side == Side::PLAYER);
        let needs = [
            (squad, NoSquad, "there is no squad: no Allied soldier stands on the field at the start"),
            (goal, NoObjective, "the Allies have no objective"),
        ];
        let unmet = needs.into_iter().filter(|(met, ..)| !met);
        unmet.map(|(_, kind, cause)| Problem::new(Subject::Mission, (kind, cause.into())))
    }

    /// The vehicles that cannot get out, or to a stop of their patrol.
    fn shut_in(&self, field: &Field, rules: &Rulebook) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (index, spawn) in self.spawns.iter().enumerate() {
            let places = Self::drivable(field, rules, spawn);
            let is_reached = |stop: Tile| places.iter().any(|at| rules.footprint(spawn).moved(*at).contains(stop));
            let cause = match spawn.patrol.iter().find(|stop| !is_reached(**stop)) {
                _ if places.is_empty() => continue,
                _ if places.iter().all(|at| at.distance(spawn.at) < WAY_OUT) => "it cannot drive out".into(),
                Some(stop) => format!("it cannot drive to its patrol's stop at {stop}"),
                None => continue,
            };
            problems.push(self.spawn_problem(index, (Unreachable, cause)));
        }
        problems
    }

    /// What can never come into play.
    fn dead_ends(&self, field: &Field) -> Vec<Problem> {
        let ordered = |response: Response| self.triggers.iter().any(|trigger| trigger.responses.contains(&response));
        let mut problems = Vec::new();
        for (index, spawn) in self.spawns.iter().enumerate() {
            if spawn.reserve && !spawn.group.clone().map(Response::Reinforce).is_some_and(ordered) {
                let cause = "it is in reserve, and no trigger brings its group";
                problems.push(self.spawn_problem(index, (Invalid, cause.into())));
            }
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            if objective.hidden && !ordered(Response::Reveal(index as u32)) {
                let cause = format!("the `{}` objective is hidden, and no trigger reveals it", objective.kind);
                problems.push(Problem::new(Subject::Objective(index), (Invalid, cause)));
            }
        }
        for (index, trigger) in self.triggers.iter().enumerate().filter(|(_, trigger)| trigger.responses.is_empty()) {
            let cause = format!("{} does nothing", trigger.title());
            problems.push(Problem::new(Subject::Trigger(index), (Invalid, cause)));
        }
        for (index, ends) in self.stairs.iter().enumerate() {
            if let Some(end) = ends.iter().find(|end| field.contains(**end) && !field.is_open(**end)) {
                let cause = match field.is_surface(*end) || end.floor() == 0 {
                    true => format!("the stairs end at {end}, where nobody can stand"),
                    false => no_floor_at(*end),
                };
                problems.push(Problem::new(Subject::Stairs(index), (Blocked, cause)));
            }
        }
        problems
    }

    fn out_of_reach(&self, intact: &Field) -> Vec<Problem> {
        let field = &intact.razed();
        // A side with nobody on the field is not asked to reach anything.
        let access = Side::BOTH
            .map(|side| Access::of(field, self.spawns.iter().filter(|spawn| spawn.side == side).map(|spawn| spawn.at)));
        let fails =
            |side: Side, test: &dyn Fn(&Access) -> bool| access[side as usize].as_ref().is_some_and(|it| !test(it));
        let mut problems = Vec::new();
        for (index, spawn) in self.spawns.iter().enumerate().filter(|(_, spawn)| intact.is_open(spawn.at)) {
            if fails(Side::PLAYER, &|squad| squad.stands_on(spawn.at)) {
                problems.push(self.spawn_problem(index, (Unreachable, "the squad cannot reach it".into())));
            }
        }
        for (index, objective) in self.objectives.iter().enumerate() {
            if fails(objective.side, &|access| access.attains(objective)) {
                let cause = format!("the {} cannot reach their `{}` objective", objective.side, objective.kind);
                problems.push(Problem::new(Subject::Objective(index), (Unreachable, cause)));
            }
        }
        for (index, trigger) in self.triggers.iter().enumerate() {
            if trigger.zone.is_some_and(|zone| fails(trigger.side, &|access| access.enters(zone))) {
                let cause = format!("the {} cannot reach the zone of {}", trigger.side, trigger.title());
                problems.push(Problem::new(Subject::Trigger(index), (Unreachable, cause)));
            }
        }
        problems
    }
}
