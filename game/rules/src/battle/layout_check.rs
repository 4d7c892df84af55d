//! The problems that keep a battle from starting.

use super::{Unit, UnitId};
use crate::{
    Field, Layout, Problem,
    ProblemKind::{Blocked, Invalid, Outside, Stacked, Unknown},
    Rulebook, Spawn, Stat, Subject, UnknownName,
    layout::{Fault, unknown},
};
use std::sync::Arc;

impl Layout {
    /// Whether a battle can start from this layout. [`Self::problems`] asks more of a mission.
    pub fn check(&self, rules: &Rulebook) -> Result<(), Problem> {
        self.faults(&self.field(rules)?, self.rules(rules)?).next().map_or(Ok(()), Err)
    }

    /// The terrain as the rules see it, whatever else is wrong with the layout.
    pub fn field(&self, rules: &Rulebook) -> Result<Field, Problem> {
        self.check_size()?;
        Ok(self.rules(rules)?.field(Arc::new(self.clone())))
    }

    pub(super) fn rules<'a>(&self, given: &'a Rulebook) -> Result<&'a Rulebook, Problem> {
        given.for_mission(&self.mission).map_err(|error| Problem::new(Subject::Mission, (Unknown, error.to_string())))
    }

    pub(super) fn faults(&self, field: &Field, rules: &Rulebook) -> impl Iterator<Item = Problem> {
        let spawns = (0..self.spawns.len()).flat_map(move |index| {
            self.spawn_faults(index, field, rules).into_iter().map(move |fault| self.spawn_problem(index, fault))
        });
        let objectives = self.objectives.iter().enumerate().filter_map(|(index, objective)| {
            Some(Problem::new(Subject::Objective(index), self.check_objective(objective).err()?))
        });
        let triggers = self.triggers.iter().enumerate().flat_map(move |(index, trigger)| {
            self.trigger_faults(trigger, rules).map(move |fault| Problem::new(Subject::Trigger(index), fault))
        });
        let items = (0..).zip(&self.items).filter_map(|(index, (_, kind))| {
            Some(Problem::new(Subject::Item(index), unknown(rules.item(kind).err()?)))
        });
        self.strays().chain(spawns).chain(objectives).chain(triggers).chain(items)
    }

    pub(super) fn spawn_problem(&self, index: usize, (kind, cause): Fault) -> Problem {
        let spawn = &self.spawns[index];
        let who = if spawn.name.is_empty() { &*spawn.class } else { &spawn.name };
        Problem::new(Subject::Spawn(index), (kind, format!("unit `{who}` at {}: {cause}", spawn.at)))
    }

    fn spawn_faults(&self, index: usize, field: &Field, rules: &Rulebook) -> Vec<Fault> {
        let (spawn, class) = (&self.spawns[index], rules.class(&self.spawns[index].class));
        let mut faults: Vec<Fault> = class.clone().err().map(unknown).into_iter().collect();
        faults.extend(self.place_fault(index, field, rules));
        let most = rules.own_stat(&Unit::new(UnitId(0), spawn, rules, &self.mission), Stat::HEALTH);
        if spawn.health > Some(most) {
            faults.push((Invalid, format!("health is at most {most}")));
        }
        faults.extend(spawn.perks.iter().filter_map(|perk| rules.perk(perk).err()).map(unknown));
        faults.extend(spawn.counts.iter().filter_map(|(id, _)| rules.counter(id).err()).map(unknown));
        if let Some(stop) = spawn.patrol.iter().find(|stop| !field.is_open(**stop)) {
            faults.push((Blocked, format!("its patrol stops at {stop}, where nobody can stand")));
        }
        faults.extend(spawn.statuses.iter().filter_map(|(status, _)| rules.status(status).err()).map(unknown));
        faults.extend(spawn.items.iter().flatten().filter_map(|kind| rules.item(kind).err()).map(unknown));
        if class.is_ok() {
            let stocks = rules.stock_names(spawn, &self.mission);
            let strange = spawn.stock.iter().filter(|(name, _)| !stocks.contains(name));
            faults
                .extend(strange.map(|(name, _)| unknown(UnknownName::new("stock", name, stocks.iter().map(|s| &**s)))));
        }
        faults
    }

    fn place_fault(&self, index: usize, field: &Field, rules: &Rulebook) -> Option<Fault> {
        let (spawn, hull) = (&self.spawns[index], rules.footprint(&self.spawns[index]));
        let is_in_the_way = |other: &Spawn| {
            let theirs = rules.footprint(other);
            let holds_ground =
                |it: &Spawn| if hull.extent | theirs.extent == 0 { it.starts_standing() } else { !it.reserve };
            !other.aboard && holds_ground(spawn) && holds_ground(other) && theirs.spot().overlaps(hull.spot())
        };
        let (kind, cause) = match hull.extent {
            _ if !field.contains(spawn.at) => (Outside, "that tile is outside the field"),
            _ if spawn.aboard => (Invalid, self.seat_fault(index, rules)?),
            0 if !field.is_open(spawn.at) => (Blocked, "that tile is blocked, or has no floor"),
            0 => {
                (Stacked, self.spawns[..index].iter().any(is_in_the_way).then_some("another unit stands on that tile")?)
            }
            _ if !hull.tiles().all(|tile| field.contains(tile)) => (Outside, "it reaches outside the field"),
            _ if !field.fits(hull) => {
                (Blocked, "it does not fit: a vehicle needs bare ground under all its tiles, with no edge or stairs")
            }
            _ if spawn.health == Some(0) => (Invalid, "a vehicle cannot start with no health; place a wreck"),
            _ => (Stacked, self.spawns[..index].iter().any(is_in_the_way).then_some("another unit is on its tiles")?),
        };
        Some((kind, cause.into()))
    }

    fn seat_fault(&self, index: usize, rules: &Rulebook) -> Option<&'static str> {
        let spawn = &self.spawns[index];
        let comes_with = |it: &Spawn| it.reserve == spawn.reserve && (!it.reserve || it.group == spawn.group);
        let mut hulls =
            self.spawns.iter().filter(|it| !it.aboard && comes_with(it)).map(|it| (it, rules.footprint(it)));
        let Some((vehicle, hull)) = hulls.find(|(_, hull)| hull.extent > 0 && hull.contains(spawn.at)) else {
            return Some("it is aboard, but no vehicle is there; in reserve, both must be of one group");
        };
        let taken =
            self.spawns[..index].iter().filter(|it| it.aboard && comes_with(it) && hull.contains(it.at)).count();
        let faults = [
            (rules.footprint(spawn).extent > 0, "a vehicle cannot be aboard another"),
            (vehicle.side != spawn.side, "it is aboard the other side's vehicle"),
            (spawn.health == Some(0), "a passenger must have some health"),
            (rules.class(&vehicle.class).is_ok_and(|class| taken >= class.seats()), "its vehicle has no seat left"),
        ];
        faults.into_iter().find(|(is_so, _)| *is_so).map(|(_, cause)| cause)
    }
}
