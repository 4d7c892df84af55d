//! Properties that bear on vehicles. Each is 0 in a battle that has none.

use super::{
    Builtin, Reading,
    tile::{level, peril},
};
use crate::board::{Goal, Soldier};
use bocage_rules::{Effect, Role, Tile, Unit};

/// A vehicle and the men on foot are together within this distance, and no further apart than this counts.
const TOGETHER: u32 = 3;
const APART: u32 = 15;
/// Passengers get off when an enemy is known within this distance, or their goal lies within this path cost.
const CONTACT: u32 = 12;
const ARRIVED: u32 = 60;
/// A ride is worth taking to a goal beyond this path cost.
const WORTH_A_RIDE: u32 = 200;

pub const ALL: &[Builtin] = &[
    Builtin::new("vehicle_damage", [0.0, 200.0], vehicle_damage),
    Builtin::new("armour_spared", [0.0, 200.0], armour_spared),
    Builtin::new("ride", [0.0, 1.0], ride),
    Builtin::new("alight", [0.0, 1.0], alight),
    Builtin::new("vehicle_peril", [0.0, 1.0], |it| if it.soldier.unit.is_vehicle() { peril(it) } else { 0.0 }),
    Builtin::new("apart", [0.0, (APART - TOGETHER) as f64], apart),
    Builtin::new("in_the_road", [0.0, 1.0], |it| it.soldier.board.blocks_a_road(it.soldier.unit, it.tile).into()),
    Builtin::new("stalking", [-100.0, 100.0], stalking),
];

fn vehicle_damage(it: &Reading) -> f64 {
    let is_vehicle = |id| it.view().unit(id).filter(|unit| unit.is_vehicle() && unit.side() != it.view().side());
    it.over_hits(false, |hit| is_vehicle(hit.victim).map_or(0.0, |_| hit.expected_damage()))
}

/// What the victims could do to the side's vehicles, by the share of their health that is taken.
fn armour_spared(it: &Reading) -> f64 {
    it.over_hits(false, |hit| {
        it.soldier.board.menace_of(hit.victim) * hit.expected_damage() / f64::from(hit.health.max(1))
    })
}

/// Whether the action boards a vehicle that has far to go, with no enemy near.
fn ride(it: &Reading) -> f64 {
    it.over_effects(|effect| {
        let Effect::Carry { by: Some(by), .. } = effect else { return 0.0 };
        it.view()
            .unit(*by)
            .is_some_and(|vehicle| vehicle.is_vehicle() && has_way_to_go(it, vehicle, WORTH_A_RIDE))
            .into()
    })
}

/// For an action that gets a passenger off once the ride is over: the more, the safer the tile.
fn alight(it: &Reading) -> f64 {
    let (view, passenger) = (it.view(), it.soldier.unit);
    let Some(vehicle) = passenger.carrier().and_then(|id| view.unit(id)) else { return 0.0 };
    it.over_effects(|effect| {
        let Effect::Displace { unit, to, .. } = effect else { return 0.0 };
        if *unit != passenger.id() || !it.soldier.is_ride_over(|| !has_way_to_go(it, vehicle, ARRIVED)) {
            return 0.0;
        }
        let (board, field) = (it.soldier.board, view.field());
        let cover = |enemy: Tile| level(field.protection(*to, enemy).facing_cover());
        let facing: f64 = board.known_enemies().map(|enemy| cover(enemy.at())).sum();
        let exposure: f64 = board.threats.iter().map(|threat| threat.shot(*to)).sum();
        let risk = exposure / 100.0 + f64::from(board.blocks_a_road(passenger, *to)) - facing / 20.0;
        0.5 - 0.4 * risk / (1.0 + risk.abs())
    })
}

fn has_way_to_go(it: &Reading, vehicle: &Unit, least: u32) -> bool {
    let board = it.soldier.board;
    let is_far = || Soldier::new(board, vehicle).routes.heading().is_some_and(|route| route.cost(vehicle.at()) > least);
    let can_drive = || it.view().action_for(vehicle, Role::Walk).is_some();
    !board.is_stalled()
        && board.known_enemies().all(|enemy| enemy.distance(vehicle) > CONTACT)
        && can_drive()
        && is_far()
}

/// For a vehicle, how far it would be from the men on foot; for one of those, from the nearest vehicle.
fn apart(it: &Reading) -> f64 {
    let unit = it.soldier.unit;
    let others = if unit.is_vehicle() { &it.soldier.board.friends } else { &it.soldier.board.vehicles };
    let others = others.iter().filter(|other| !other.is_aboard() && other.is_vehicle() != unit.is_vehicle());
    let gap = others.map(|other| other.distance_to(it.tile).saturating_sub(unit.size() - 1)).min();
    gap.map_or(0, |gap| gap.clamp(TOGETHER, APART) - TOGETHER).into()
}

fn stalking(it: &Reading) -> f64 {
    it.soldier.routes.to(Goal::Flank).map_or(0.0, |route| route.progress(it.tile))
}
