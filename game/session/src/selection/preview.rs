//! What a click on a tile would do, worked out from the player's view alone.

use super::{
    drive::Drive,
    hazard::{self, Hazard},
    notice,
    outcome::{self, Outcome},
    patch::Patch,
};
use bocage_rules::{
    ActionInfo, Battle, Command, Direction, Effect, Name, Plan, Refusal, Role, Spot, Target, TargetKind, Tile, Unit,
    UnitId, UnitState, View, Who,
};
use std::collections::BTreeSet;

/// One or two commands of one action, with their plans.
pub struct Preview {
    pub unit: UnitId,
    pub action: Name,
    /// The tile aimed at or, for a drive, the place where it ends.
    pub tile: Tile,
    pub legs: Vec<(Command, Plan)>,
    /// What it would do to each known unit.
    pub outcomes: Vec<Outcome>,
    /// What a walk would run into.
    pub hazards: Vec<Hazard>,
    /// The tiles that its effects spread over.
    pub area: BTreeSet<Tile>,
    /// The ground that the soldier would then bear on, such as a watched arc.
    pub marks: Vec<Patch>,
    pub drive: Option<Drive>,
    /// The move that comes first, if it is not done from where the soldier stands.
    pub approach: Option<Box<Preview>>,
    /// The walks of those who go along.
    pub followers: Vec<Preview>,
    /// Those who would go along, but have no safe way.
    pub left_behind: Vec<UnitId>,
    /// The calm enemies who would see the victim of a silent attack fall.
    pub witnesses: Vec<UnitId>,
}

impl Preview {
    pub fn plans(&self) -> impl Iterator<Item = &Plan> {
        self.legs.iter().map(|(_, plan)| plan)
    }

    pub fn ap(&self) -> u32 {
        self.plans().map(Plan::ap).chain(self.approach.iter().map(|walk| walk.ap())).sum()
    }

    /// Whether it is a walk or a drive, a turn on the spot included.
    pub fn is_move(&self) -> bool {
        self.drive.is_some() || !self.steps().is_empty()
    }

    /// The unit where a move would leave it, with the points that it has now.
    pub fn moved(&self, unit: &Unit) -> Option<Unit> {
        if let Some(walk) = &self.approach {
            return walk.moved(unit);
        }
        let driven = self.drive.as_ref().and_then(|drive| drive.stops.last()).cloned();
        driven.or_else(|| self.is_move().then(|| unit.supposing(self.tile, unit.ap())))
    }

    /// As [`Self::moved`], with the points that are left.
    pub(super) fn left_with(&self, unit: &Unit) -> Option<Unit> {
        self.moved(unit).map(|moved| moved.supposing(moved.at(), unit.ap().saturating_sub(self.ap())))
    }

    /// The friends whom it could hurt, the soldier himself included.
    pub fn friends_hurt(&self, view: &View) -> Vec<UnitId> {
        let hurt = self.outcomes.iter().filter(|it| it.change.damage > 0).filter_map(|it| view.unit(it.unit));
        let friends: BTreeSet<_> = hurt.filter(|unit| unit.side() == view.side()).map(Unit::id).collect();
        friends.into_iter().collect()
    }

    /// The tiles that the soldier would step on.
    pub fn steps(&self) -> Vec<Tile> {
        self.plans().flat_map(steps).copied().collect()
    }
}

pub(super) fn steps(plan: &Plan) -> &[Tile] {
    let path = plan.certain_effects().iter().find_map(|effect| match effect {
        Effect::Walk { path, .. } => Some(path.as_slice()),
        _ => None,
    });
    path.unwrap_or_default()
}

/// The tiles that a soldier can walk to in one move, and in up to two.
#[derive(Default)]
pub struct Ranges {
    pub near: BTreeSet<Tile>,
    pub far: BTreeSet<Tile>,
}

/// The selected soldier, and the waypoints set for it.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub view: &'a View,
    pub unit: &'a Unit,
    pub waypoints: &'a [Tile],
    /// The way that a drive is to end, if the player has chosen one.
    pub facing: Option<Direction>,
    /// Who is meant, of several on the tile that is aimed at.
    pub meant: Option<UnitId>,
}

impl<'a> Planner<'a> {
    pub fn of(view: &'a View, unit: &'a Unit) -> Self {
        Self { view, unit, waypoints: &[], facing: None, meant: None }
    }

    pub fn tile_of(&self, target: Target) -> Tile {
        match target {
            Target::Tile(tile) | Target::Facing(tile, _) => tile,
            Target::Unit(id) => self.view.unit(id).unwrap_or(self.unit).at(),
            _ => self.unit.at(),
        }
    }

    pub fn target_tiles(&self, action: &ActionInfo) -> BTreeSet<Tile> {
        let spot = |target| match target {
            Target::Unit(id) => self.view.unit(id).unwrap_or(self.unit).spot(),
            _ => Spot::tile(self.tile_of(target)),
        };
        self.view.targets(self.unit, action).into_iter().flat_map(|target| spot(target).tiles()).collect()
    }

    /// What moves the unit: its walk or drive or, for a passenger, what he can do to a tile.
    pub fn way_to_move(&self) -> Option<&ActionInfo> {
        let suits = |it: &&ActionInfo| it.target_kind() == TargetKind::Tile && self.view.ready(self.unit, it).is_ok();
        match self.unit.is_aboard() {
            true => self.view.actions(self.unit).filter(suits).min_by_key(|action| action.order()),
            false => self.view.action_for(self.unit, Role::Walk),
        }
    }

    pub fn ranges(&self, walk: &ActionInfo) -> Ranges {
        if self.unit.is_vehicle() {
            return self.drive_ranges(walk);
        } else if self.unit.is_aboard() {
            return Ranges { near: self.target_tiles(walk), far: self.target_tiles(walk) };
        }
        let mut ranges = Ranges::default();
        let legs: Vec<_> = self.first_legs(walk).collect();
        ranges.near.extend(legs.iter().map(|(stop, _)| *stop));
        // Any way out passes the rim, so a second move from further in reaches nothing new.
        let stairs = &self.view.field().layout().stairs;
        let is_on_rim = |stop: Tile| {
            let mut around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| stop.offset(x, y)));
            around.any(|tile| !ranges.near.contains(&tile)) || stairs.as_flattened().contains(&stop)
        };
        for (stop, plan) in legs.iter().filter(|(stop, _)| is_on_rim(*stop)) {
            let rested = self.unit.supposing(*stop, self.unit.ap() - plan.ap());
            ranges.far.extend(self.view.targets(&rested, walk).into_iter().map(|target| self.tile_of(target)));
        }
        // The soldier's own tile closes the hole that would otherwise be outlined.
        let taken = self.view.standing(self.unit.side()).filter(|it| it.size() == 1).map(Unit::at);
        let holes: Vec<_> = taken.filter(|tile| ranges.near.iter().any(|near| near.touches(*tile))).collect();
        ranges.near.extend(holes);
        ranges.far.extend(&ranges.near);
        ranges
    }

    /// The action that a plain click on a tile means: attack an enemy, use what is in the way, or walk.
    pub fn default_action(&self, tile: Tile) -> Option<&ActionInfo> {
        let by_role = |role| self.view.action_for(self.unit, role);
        match self.view.standing_at(tile) {
            Some(unit) if unit.id() == self.unit.id() && self.facing.is_some_and(|it| it != unit.facing()) => {
                by_role(Role::Walk)
            }
            Some(unit) if unit.side() == self.unit.side() => None,
            Some(_) => self.attack_on(tile),
            None => {
                let field = self.view.field();
                let in_the_way = !field.is_open(tile) || field.step_cost(self.unit.at(), tile).is_none();
                by_role(Role::Use)
                    .filter(|action| in_the_way && self.order(action, tile).is_ok() || self.object_on(tile).is_some())
                    .or(self.way_to_move())
            }
        }
    }

    /// What an action would do, aimed at a tile or at whoever is on it.
    pub fn preview(&self, action: &ActionInfo, tile: Tile) -> Result<Preview, Refusal> {
        let tile = self.aimed(action, tile);
        let (target, walks) = (self.target_at(action, tile), action.role() == Some(Role::Walk));
        let (via, drives) = (if walks { self.waypoints } else { &[] }, walks && self.unit.is_vehicle());
        let legs = match self.view.plan_via(self.unit, action, target, via) {
            _ if drives => self.drive_onto(action, tile)?,
            Ok(plan) => vec![(Command::act_via(self.unit.id(), action.id(), target, via.into()), plan)],
            Err(refusal) => walks.then(|| self.two_legs(action, tile)).flatten().ok_or(refusal)?,
        };
        let drive = drives.then(|| Drive::of(self.view, self.unit, &legs));
        let (field, plans) = (self.view.field(), || legs.iter().map(|(_, plan)| plan));
        let areas = plans().flat_map(Plan::effects).filter_map(|(_, effect)| effect.area());
        let outcomes: Vec<_> =
            plans().flat_map(|plan| outcome::outcomes(self.view, self.unit, action.id(), plan)).collect();
        let is_silent = plans().flat_map(Plan::effects).all(|(_, effect)| !matches!(effect, Effect::Noise { .. }));
        Ok(Preview {
            unit: self.unit.id(),
            action: action.id().into(),
            tile: drive.as_ref().and_then(|drive| drive.stops.last()).map_or(tile, Unit::at),
            witnesses: if is_silent { notice::witnesses(self.view, &outcomes) } else { Vec::new() },
            outcomes,
            hazards: hazard::on_walk(self.view, self.unit, &Vec::from_iter(plans().flat_map(steps).copied())),
            area: areas.flat_map(|area| field.area_tiles(area)).filter(|tile| field.is_surface(*tile)).collect(),
            marks: legs.first().and_then(|(command, plan)| self.marks_after(command, plan)).unwrap_or_default(),
            legs,
            drive,
            approach: None,
            followers: Vec::new(),
            left_behind: Vec::new(),
        })
    }

    /// A tank's plain click at another means its cannon, since its gun would do nothing.
    fn attack_on(&self, tile: Tile) -> Option<&ActionInfo> {
        let usual = self.view.action_for(self.unit, Role::Attack);
        let Some(hull) =
            self.view.standing_at(tile).filter(|it| it.is_vehicle() && self.unit.is_vehicle() && self.meant.is_none())
        else {
            return usual;
        };
        let harm = |action: &&ActionInfo| {
            let outcomes = self.preview(action, tile).map(|preview| preview.outcomes).unwrap_or_default();
            outcomes.iter().filter(|it| it.unit == hull.id()).map(|it| it.change.damage).max().unwrap_or(0)
        };
        self.view.actions(self.unit).filter(|it| it.is_attack()).chain(usual).max_by_key(harm)
    }

    /// Of those on a tile, the one who is meant, or else the one whom an action suits best.
    pub(super) fn target_at(&self, action: &ActionInfo, tile: Tile) -> Target {
        let fitness = |unit: &&Unit| {
            let state =
                if action.target_kind() == TargetKind::DownedAlly { UnitState::Downed } else { UnitState::Standing };
            let is_legal = self.view.plan(self.unit, action, Target::Unit(unit.id())).is_ok();
            (unit.state() == state, Some(unit.id()) == self.meant, is_legal, !unit.is_aboard())
        };
        match action.target_kind() {
            TargetKind::None => Target::None,
            TargetKind::Tile => Target::Tile(tile),
            _ => {
                let there = self.view.units().filter(|unit| unit.covers(tile));
                there.max_by_key(fitness).map_or(Target::Tile(tile), |unit| Target::Unit(unit.id()))
            }
        }
    }

    /// Tries a command that gives the soldier a status out on a model of what the player knows.
    fn marks_after(&self, command: &Command, plan: &Plan) -> Option<Vec<Patch>> {
        let own =
            |effect: &Effect| matches!(effect, Effect::ApplyStatus { who, .. } if *who == Who::Unit(self.unit.id()));
        let mut model = plan.certain_effects().iter().any(own).then(|| Battle::imagined(self.view, 0))?;
        model.execute(command).ok()?;
        let view = model.view(self.unit.side());
        Some(Patch::marked_by(view, view.unit(self.unit.id())?).collect())
    }

    /// A click on any tile of a long mission object means the part that is closest.
    pub(super) fn aimed(&self, action: &ActionInfo, tile: Tile) -> Tile {
        let parts = self.object_on(tile).filter(|_| action.role() == Some(Role::Use)).into_iter().flat_map(Spot::tiles);
        parts.min_by_key(|part| part.distance(self.unit.at())).unwrap_or(tile)
    }

    /// The place of the mission object on a tile, if the side has yet to use it.
    pub(super) fn object_on(&self, tile: Tile) -> Option<Spot> {
        let objects = self.view.usable_objects(self.unit.side()).filter_map(|id| self.view.field().layout().prop(id));
        objects.map(|prop| prop.spot).find(|spot| spot.contains(tile))
    }

    fn first_legs(&self, walk: &ActionInfo) -> impl Iterator<Item = (Tile, Plan)> {
        self.view.targets(self.unit, walk).into_iter().filter_map(|target| {
            Some((self.tile_of(target), self.view.plan_via(self.unit, walk, target, self.waypoints).ok()?))
        })
    }

    /// The cheapest pair of moves to a tile, pausing in cover if that costs no more.
    fn two_legs(&self, walk: &ActionInfo, goal: Tile) -> Option<Vec<(Command, Plan)>> {
        let field = self.view.field();
        let pairs = self.first_legs(walk).filter_map(|(stop, first)| {
            let rested = self.unit.supposing(stop, self.unit.ap() - first.ap());
            Some((stop, self.view.plan(&rested, walk, Target::Tile(goal)).ok()?, first))
        });
        let (stop, second, first) = pairs.min_by_key(|(stop, second, first)| {
            let route = || [self.unit.at()].into_iter().chain(steps(first).iter().chain(steps(second)).copied());
            let cost: u32 = route().zip(route().skip(1)).filter_map(|(from, to)| field.step_cost(from, to)).sum();
            (cost, field.best_cover(*stop).is_none(), steps(second).len())
        })?;
        let command = |tile, via: &[Tile]| Command::act_via(self.unit.id(), walk.id(), Target::Tile(tile), via.into());
        Some(vec![(command(stop, self.waypoints), first), (command(goal, &[]), second)])
    }
}
