//! Where a unit might head, and how far each tile is from there.

use super::{Board, gap, kit, objectives::is_named, targets::is_handling};
use bocage_rules::{Drives, Effect, HullArc, Objective, Plan, PropId, Reach, Standing, Stat, Target, Tile, Unit, Want};
use std::cell::OnceCell;

/// How near to what it guards a unit stays.
const GUARD_RANGE: u32 = 4;
/// The furthest from a vehicle that a place to fire on it is sought.
const STALKING_RANGE: u32 = 8;

#[derive(Clone, Copy)]
pub enum Goal {
    /// The next stop of its patrol.
    Patrol,
    /// Where a trigger has sent it.
    Sent,
    /// A zone that either side wins by holding, or the exit that it must leave by.
    Contest,
    /// An enemy in sight, or the place where one was last seen.
    Enemy,
    /// Where an enemy was heard.
    Noise,
    /// A place from which to do one of the side's objectives.
    Objective,
    /// The nearest ground never seen, or else that seen longest ago.
    Unscouted,
    /// Something on the ground that would arm a unit that has nothing left to fire.
    Arms,
    /// A friend who could revive the one that it carries.
    Help,
    /// For one who could wreck a vehicle in sight, a place beside or behind it from which to fire.
    Flank,
    /// The worst hurt of its friends.
    Patient,
}

/// One unit's routes, each found when first asked for.
pub struct Routes<'a> {
    board: &'a Board<'a>,
    unit: &'a Unit,
    /// Costs are sure for one walk from the unit. Further off, only those on its way are known.
    stride: u32,
    pub objective_first: bool,
    routes: [OnceCell<Option<Route>>; Goal::Patient as usize + 1],
}

/// The costs from a goal, on foot or for a vehicle.
enum Costs {
    Walk(Reach),
    Drive(Drives),
}

impl Costs {
    fn cost(&self, tile: Tile) -> Option<u32> {
        match self {
            Self::Walk(reach) => reach.cost(tile),
            Self::Drive(roads) => roads.cheapest(tile).map(|(_, cost)| cost),
        }
    }
}

pub struct Route {
    costs: Costs,
    own_cost: u32,
    stride: u32,
    /// The tiles of props that are to be blown up, and how far round them is no place to wait.
    doomed: Vec<Tile>,
    spread: u32,
}

impl Route {
    pub fn cost(&self, tile: Tile) -> u32 {
        let is_in_blast = self.doomed.iter().any(|part| gap(*part, tile) <= self.spread);
        self.costs.cost(tile).filter(|_| !is_in_blast).unwrap_or(self.own_cost.saturating_add(self.stride))
    }

    /// The path cost that the unit saves by going to a tile.
    pub fn progress(&self, tile: Tile) -> f64 {
        f64::from(self.own_cost) - f64::from(self.cost(tile))
    }
}

impl<'a> Routes<'a> {
    pub fn new(board: &'a Board<'a>, unit: &'a Unit, stride: u32) -> Self {
        Self { board, unit, stride, objective_first: false, routes: Default::default() }
    }

    /// None if there is no such goal, or no way to it.
    pub fn to(&self, goal: Goal) -> Option<&Route> {
        self.routes[goal as usize].get_or_init(|| self.find(goal)).as_ref()
    }

    /// The route to the most pressing goal that the unit has.
    pub fn heading(&self) -> Option<&Route> {
        let goals: &[Goal] = match self.unit.is_calm() {
            true => &[Goal::Sent, Goal::Patrol],
            false if self.objective_first || self.board.is_unnoticed() => {
                &[Goal::Sent, Goal::Contest, Goal::Objective, Goal::Enemy, Goal::Unscouted]
            }
            false => &[Goal::Sent, Goal::Contest, Goal::Enemy, Goal::Noise, Goal::Objective, Goal::Unscouted],
        };
        goals.iter().find_map(|goal| self.to(*goal))
    }

    fn find(&self, goal: Goal) -> Option<Route> {
        let (view, ends) = (self.board.view, self.ends(goal));
        ends.first()?;
        let costs = match self.unit.is_vehicle() {
            true => Costs::Drive(view.roads(self.unit, &self.berths(&ends))),
            false => Costs::Walk(view.field().flood_around(&ends, self.unit.at(), self.stride)),
        };
        let doomed = self.board.demolitions().filter(|_| matches!(goal, Goal::Objective) && self.board.can_demolish());
        let doomed = doomed.filter_map(|id| view.field().layout().prop(id)).flat_map(|prop| prop.spot.tiles());
        let doomed: Vec<_> = doomed.collect();
        let spread = if doomed.is_empty() { 0 } else { self.board.spread(view.side()) };
        Some(Route { own_cost: costs.cost(self.unit.at())?, costs, stride: self.stride, doomed, spread })
    }

    /// The places that a vehicle can get to and that are nearest to any of some tiles.
    fn berths(&self, tiles: &[Tile]) -> Vec<Tile> {
        let roads = self.board.view.roads(self.unit, &[self.unit.at()]);
        let mut places: Vec<_> = roads.ends().map(|(at, ..)| at).collect();
        places.dedup();
        let beyond = self.unit.size() as i32 - 1;
        let gap = |at: Tile, to: &Tile| {
            let along = |from: i32, to: i32| (from - to).max(to - from - beyond).max(0);
            along(at.x(), to.x()) + along(at.y(), to.y())
        };
        let gaps: Vec<_> = places.iter().map(|at| tiles.iter().map(|to| gap(*at, to)).min()).collect();
        let least = gaps.iter().min().copied();
        places.into_iter().zip(&gaps).filter(|(_, gap)| Some(**gap) == least).map(|(at, _)| at).collect()
    }

    /// A unit's tile or, since nobody can stand on a vehicle's, those behind it or else round it.
    fn beside_unit(&self, unit: &Unit) -> Vec<Tile> {
        let field = self.board.view.field();
        let round = field.tiles_within(unit.at(), 2 * unit.size()).filter(|_| unit.size() > 1);
        let round: Vec<_> = round.filter(|tile| unit.distance_to(*tile) == 1 && field.is_open(*tile)).collect();
        let behind: Vec<_> = round.iter().copied().filter(|tile| unit.arc_at(*tile) == HullArc::Rear).collect();
        [behind, round].into_iter().find(|tiles| !tiles.is_empty()).unwrap_or_else(|| vec![unit.at()])
    }

    fn flanks(&self) -> Vec<Tile> {
        let (view, rested) = (self.board.view, self.board.view.rested(self.unit));
        let prey = self.board.known_enemies().filter(|enemy| enemy.is_vehicle() && !self.unit.is_vehicle());
        let prey: Vec<_> = prey.filter(|_| kit::has_heavy_weapon(view, self.unit)).collect();
        let ranges = view.actions(&rested).filter(|it| it.is_attack() && it.may_break_terrain());
        let range = ranges.filter_map(|it| view.range(&rested, it)).max().unwrap_or(0).min(STALKING_RANGE);
        let from = |vehicle: &Unit, tile: &Tile| {
            (2..=range).contains(&vehicle.distance_to(*tile))
                && vehicle.arc_at(*tile) != HullArc::Front
                && view.sees(vehicle.nearest_tile(*tile), *tile)
        };
        let round = |vehicle: &&Unit| {
            Vec::from_iter(view.field().tiles_within(vehicle.at(), range + 2).filter(|it| from(vehicle, it)))
        };
        prey.iter().flat_map(round).collect()
    }

    fn ends(&self, goal: Goal) -> Vec<Tile> {
        let board = self.board;
        let wants = || board.wants.iter().map(|(_, want)| *want);
        match goal {
            Goal::Patrol => board.view.patrol_goal(self.unit).into_iter().collect(),
            Goal::Sent => self.unit.sent_to().into_iter().flat_map(|zone| self.places(Want::Reach(zone))).collect(),
            Goal::Contest => wants()
                .filter(|want| matches!(want, Want::Hold(_) | Want::Withdraw(_)))
                .flat_map(|want| self.places(want))
                .collect(),
            Goal::Enemy => {
                board.known_enemies().filter(|it| !it.is_aboard()).flat_map(|it| self.beside_unit(it)).collect()
            }
            Goal::Noise => {
                board.view.noises().map(|(tile, _)| tile).filter(|it| board.view.field().is_open(*it)).collect()
            }
            Goal::Flank => self.flanks(),
            Goal::Objective => self.objective_places(),
            Goal::Unscouted => self.unscouted().into_iter().collect(),
            Goal::Arms if kit::is_unarmed(board.view, self.unit) => {
                self.beside_heaps(|plan| kit::arms(board.view, plan, self.unit))
            }
            Goal::Arms => Vec::new(),
            Goal::Help => board
                .view
                .load_of(self.unit)
                .and_then(|load| board.reviver_of(load))
                .map(Unit::at)
                .into_iter()
                .collect(),
            Goal::Patient => board.patient_of(self.unit).map(Unit::at).into_iter().collect(),
        }
    }

    /// An objective of the side's own that says nothing of what it wants is done, if anywhere, at its prop.
    fn objective_places(&self) -> Vec<Tile> {
        let (board, side) = (self.board, self.unit.side());
        let wants = board
            .wants
            .iter()
            .filter(|(objective, want)| objective.side == side || !matches!(want, Want::Hold(_) | Want::Guard(_)));
        let open =
            board.view.objectives().filter(|(it, so_far)| it.side == side && so_far.standing() == Standing::Open);
        let silent = open.filter(|(it, _)| board.wants.iter().all(|(other, _)| !std::ptr::eq(*it, *other)));
        let guesses = silent.filter_map(|(objective, _)| objective.prop.map(Want::Use));
        let own_part = |(objective, want): &(&Objective, Want)| match *want {
            Want::Escort(zone) if is_named(objective, self.unit) => Want::Reach(zone),
            Want::Escort(zone) => Want::Guard(zone),
            want => want,
        };
        wants.map(own_part).chain(guesses).flat_map(|want| self.places(want)).collect()
    }

    /// The tiles from which to meet a want. A side with nothing to destroy a prop with must first find something.
    fn places(&self, want: Want) -> Vec<Tile> {
        let board = self.board;
        let spot = |id| board.view.field().layout().prop(id).map(|prop| prop.spot);
        let beside =
            |id| spot(id).into_iter().flat_map(|spot| spot.tiles()).flat_map(|part| self.beside(part)).collect();
        match want {
            Want::Reach(zone) | Want::Hold(zone) | Want::Withdraw(zone) => zone.tiles().collect(),
            Want::Use(prop) => beside(prop),
            Want::Guard(place) => {
                place.tiles().flat_map(|part| board.view.field().tiles_within(part, GUARD_RANGE)).collect()
            }
            Want::Destroy(prop) if !board.can_demolish() && self.wrecks_by_hand(prop) => beside(prop),
            Want::Destroy(_) if !board.can_demolish() => self.beside_heaps(|plan| kit::kit_gained(board, plan) > 0.0),
            Want::Destroy(prop) => spot(prop)
                .map(|spot| board.stand_offs(spot))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| beside(prop)),
            _ => Vec::new(),
        }
    }

    fn wrecks_by_hand(&self, id: PropId) -> bool {
        let (view, rested) = (self.board.view, self.board.view.rested(self.unit));
        let parts = view.field().layout().prop(id).into_iter().flat_map(|prop| prop.spot.tiles());
        parts.flat_map(|part| self.beside(part).map(move |stand| (stand, part))).any(|(stand, part)| {
            let there = rested.supposing(stand, rested.ap());
            let mut plans = view
                .actions(&there)
                .filter(|it| is_handling(it))
                .filter_map(|it| view.plan(&there, it, Target::Tile(part)).ok());
            plans.any(|plan| plan.effects().any(|(_, effect)| *effect == Effect::remove_prop(id)))
        })
    }

    fn beside(&self, thing: Tile) -> impl Iterator<Item = Tile> {
        let field = self.board.view.field();
        field.tiles_within(thing, 2).filter(move |tile| field.adjacent(*tile, thing))
    }

    /// The tiles beside the heaps at which the unit could carry out a plan that it wants.
    fn beside_heaps(&self, is_wanted: impl Fn(&Plan) -> bool) -> Vec<Tile> {
        let view = self.board.view;
        let mut heaps: Vec<_> = view.ground_items().map(|(heap, _)| heap).collect();
        heaps.dedup();
        heaps.retain(|heap| {
            let there = self.unit.supposing(*heap, view.stat(self.unit, Stat::ACTION_POINTS));
            let actions = view.actions(&there).filter(|action| is_handling(action));
            let mut plans = actions.filter_map(|action| view.plan(&there, action, Target::Tile(*heap)).ok());
            plans.any(|plan| is_wanted(&plan))
        });
        heaps.into_iter().flat_map(|heap| self.beside(heap)).collect()
    }

    fn unscouted(&self) -> Option<Tile> {
        let view = self.board.view;
        let mut stalest: Option<(Option<u32>, Tile)> = None;
        let starts: Vec<_> = if self.unit.size() > 1 { self.beside_unit(self.unit) } else { vec![self.unit.at()] };
        view.field().flood(&starts, |tile, _| {
            let scouted = view.last_scouted(tile);
            if stalest.is_none_or(|(oldest, _)| scouted < oldest) && !view.in_sight(tile) {
                stalest = Some((scouted, tile));
            }
            matches!(stalest, Some((None, _)))
        });
        stalest.map(|(_, tile)| tile)
    }
}
