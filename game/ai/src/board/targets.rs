//! The targets worth planning for. Trying every tile in range from every tile in reach would be far too slow.

use super::{Board, gap, sample::Aiming, square_round};
use bocage_rules::{ActionInfo, Area, Direction, Role, Stat, Target, TargetKind, Tile, Unit, UnitState, View, Want};
use std::collections::BTreeSet;

/// Targets that should all come to the same, so that the first legal one stands for the rest.
pub type TargetGroup = Vec<(Target, Tile)>;

/// The distance to a diagonal neighbour.
pub const BESIDE: u32 = 2;
/// The furthest from an enemy that a blast is aimed, however wide it is.
const WIDEST: u32 = 4;

/// Whether an action is for things within arm's reach: mission objects, doors and items.
pub fn is_handling(action: &ActionInfo) -> bool {
    action.role() == Some(Role::Use) || action.is_occasional()
}

/// How far off an action's target may be, if that is known.
pub fn reach(view: &View, unit: &Unit, action: &ActionInfo) -> Option<u32> {
    view.range(unit, action).or(is_handling(action).then_some(BESIDE))
}

/// The targets of an action for a unit that may first go up to `stride` tiles.
pub fn target_groups(board: &Board, unit: &Unit, action: &ActionInfo, stride: u32) -> Vec<TargetGroup> {
    let view = board.view;
    let range = reach(view, unit, action).unwrap_or(view.stat(unit, Stat::SIGHT)).saturating_add(stride);
    let in_range = |tile: Tile| unit.distance_to(tile) <= range;
    let at_unit = |other: &Unit| {
        let tile = other.nearest_tile(unit.at());
        in_range(tile).then(|| vec![(Target::Unit(other.id()), tile)])
    };
    let at_tile = |tile: Tile| in_range(tile).then(|| vec![(Target::Tile(tile), tile)]);
    match action.target_kind() {
        TargetKind::Enemy => board.enemies.iter().copied().filter_map(at_unit).collect(),
        TargetKind::Ally => board.friends.iter().copied().filter_map(at_unit).collect(),
        TargetKind::DownedAlly => view
            .units()
            .filter(|it| it.side() == unit.side() && it.state() == UnitState::Downed)
            .filter_map(at_unit)
            .collect(),
        TargetKind::Tile if unit.is_aboard() => {
            view.targets(unit, action).into_iter().filter_map(Target::tile).filter_map(at_tile).collect()
        }
        TargetKind::Tile if is_handling(action) && view.range(unit, action).is_none() => {
            let doors = view.field().doors().flat_map(|(_, door)| door.spot.tiles());
            let items = view.ground_items().map(|(tile, _)| tile);
            let hulls = board.enemies.iter().filter(|it| it.is_vehicle()).flat_map(|it| it.spot().tiles());
            let things = mission_tiles(board).chain(doors).chain(items).chain(hulls);
            things.filter(|tile| in_range(*tile)).collect::<BTreeSet<_>>().into_iter().filter_map(at_tile).collect()
        }
        TargetKind::Tile if is_handling(action) => {
            let lights = view.lamps().map(|(_, lamp)| lamp.at).chain(board.leads().filter(|_| view.is_night()));
            let zones = view.zones().iter().map(|zone| zone.centre()).chain(lights);
            let things =
                mission_tiles(board).chain(zones).chain(board.enemies.iter().chain(&board.friends).map(|it| it.at()));
            things.chain(square_round(unit.at(), 1)).collect::<BTreeSet<_>>().into_iter().filter_map(at_tile).collect()
        }
        TargetKind::Tile => match board.aiming(unit, action) {
            Aiming::Round(radius) => {
                let mut groups = round_enemies(board, unit, range, radius);
                for vehicle in board.enemies.iter().filter(|it| it.is_vehicle() && it.distance(unit) <= range) {
                    groups.push(vehicle.spot().tiles().map(|tile| (Target::Tile(tile), tile)).collect());
                }
                groups.extend(board.friends.iter().map(|friend| friend.at()).filter_map(at_tile));
                groups.extend(
                    mission_tiles(board).filter(|tile| in_range(*tile)).map(|tile| at_prop(board, tile, radius)),
                );
                // What reaches no further than an arm may be for any tile round the unit.
                let is_short = range <= BESIDE + stride;
                groups.extend(
                    square_round(unit.at(), 1).filter(|tile| is_short && *tile != unit.at()).filter_map(at_tile),
                );
                groups
            }
            Aiming::Pointed => {
                let tiles =
                    board.enemies.iter().flat_map(|enemy| square_round(enemy.at(), 1)).chain(mission_tiles(board));
                tiles.collect::<BTreeSet<_>>().into_iter().filter_map(at_tile).collect()
            }
            Aiming::Facing => {
                let mut ways = Vec::new();
                let ahead = Direction::ALL.map(|side| unit.at().toward(side)).into_iter().filter(|_| stride == 0);
                let tiles = board.known_enemies().map(Unit::at).filter(|tile| in_range(*tile)).chain(ahead);
                let is_new = |tile: &Tile| {
                    let way = unit.facing_toward(*tile);
                    !ways.contains(&way) && {
                        ways.push(way);
                        true
                    }
                };
                tiles.filter(is_new).filter_map(at_tile).collect()
            }
            Aiming::Trap => board.traffic().keys().copied().filter_map(at_tile).collect(),
        },
        _ => vec![vec![(Target::None, unit.at())]],
    }
}

impl Board<'_> {
    /// The enemies, mission objects and zones within a unit's sight range.
    pub fn places_of_note(&self, unit: &Unit) -> Vec<Tile> {
        let zones = self.zones().iter().flat_map(|zone| zone.spot.tiles());
        let all = self.enemies.iter().map(|enemy| enemy.at()).chain(mission_tiles(self)).chain(zones);
        all.filter(|tile| unit.distance_to(*tile) <= self.view.rules().sight_range()).collect()
    }
}

/// The tiles of the props that the side is to use or destroy.
fn mission_tiles(board: &Board) -> impl Iterator<Item = Tile> {
    let props = board.wants.iter().filter_map(|(_, want)| match want {
        Want::Use(prop) | Want::Destroy(prop) => board.view.field().layout().prop(*prop),
        _ => None,
    });
    props.flat_map(|prop| prop.spot.tiles())
}

/// A prop's tile and, if another must be protected, those round it from which a blast may spare that one.
fn at_prop(board: &Board, tile: Tile, radius: u8) -> TargetGroup {
    let protects = board.protects();
    let round = square_round(tile, radius.into())
        .filter(|other| protects && *other != tile && board.view.field().is_surface(*other));
    std::iter::once(tile).chain(round).map(|tile| (Target::Tile(tile), tile)).collect()
}

/// The tiles within a radius of enemies, grouped by who stands round them. Those that spare friends come first.
fn round_enemies(board: &Board, unit: &Unit, range: u32, radius: u8) -> Vec<TargetGroup> {
    let (field, spread) = (board.view.field(), u32::from(radius).min(WIDEST));
    let is_near = |other: &&&Unit| {
        other.id() != unit.id()
            && other.size() == 1
            && other.at().distance(unit.at()) <= range.saturating_add(2 * spread)
    };
    let near = |units: &[&Unit]| -> Vec<Tile> { units.iter().filter(is_near).map(|other| other.at()).collect() };
    let (enemies, friends) = (near(&board.enemies), near(&board.friends));
    let beside = enemies.iter().flat_map(|at| square_round(*at, spread));
    let mut tiles: Vec<_> = beside
        .filter(|tile| field.is_surface(*tile) && tile.distance(unit.at()) <= range)
        .map(|tile| {
            let caught = |units: &[Tile]| {
                let reached = |(_, at): &(u32, &Tile)| {
                    gap(**at, tile) <= radius.into() && field.area_reaches(Area::square(tile, radius), **at)
                };
                (0..).zip(units).filter(reached).fold(0u128, |bits, (index, _)| bits | 1u128.rotate_left(index))
            };
            // An enemy's own tile goes first in its group, since a blast there breaks its cover all round.
            ((caught(&friends), caught(&enemies)), !enemies.contains(&tile), tile)
        })
        .collect();
    tiles.sort_unstable();
    tiles.dedup();
    let groups = tiles.chunk_by(|a, b| a.0 == b.0);
    groups.map(|group| group.iter().map(|(_, _, tile)| (Target::Tile(*tile), *tile)).collect()).collect()
}
