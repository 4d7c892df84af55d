//! Moves, turns and mirrors things so that they stay on the grid.

use super::{Area, change::Swap};
use bocage_level::{
    Layer, Pose, Thing,
    scripts::{ObjectiveScript, SpawnScript, Stop, StoredClause, TriggerScript, set},
    space::{self, Rotation, Vec3},
};
use bocage_rules::{Direction, Spot, Tile};
use fyrox::{core::algebra::Quaternion, graph::SceneGraph, scene::graph::Graph, scene::node::Node};

/// A mirroring from east to west, then a turn, then a shift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    is_mirrored: bool,
    north: Direction,
    shift: Vec3,
}

impl Motion {
    pub fn between(from: Tile, to: Tile) -> Self {
        Self { is_mirrored: false, north: Direction::North, shift: Vec3::zeros() }.and_between(from, to)
    }

    /// One that keeps an area's middle where it is, as nearly as the grid allows.
    pub fn in_place(area: Area, is_mirrored: bool, north: Direction) -> Self {
        let motion = Self { is_mirrored, north, shift: Vec3::zeros() };
        let moved = motion.area(area);
        let first = area.first.offset((area.width() - moved.width()) / 2, (area.depth() - moved.depth()) / 2);
        motion.and_between(moved.first, first)
    }

    pub fn and_between(self, from: Tile, to: Tile) -> Self {
        Self { shift: self.shift + space::centre(to) - space::centre(from), ..self }
    }

    fn point(self, point: Vec3) -> Vec3 {
        // By whole axes, which a rotation's rounding would blur.
        let [east, south] = [Direction::East, Direction::South].map(|way| space::vector(self.direction(way)));
        east * point.x + space::up(point.y) + south * point.z + self.shift
    }

    fn direction(self, way: Direction) -> Direction {
        let is_reversed = self.is_mirrored && [Direction::East, Direction::West].contains(&way);
        way.turned(self.north as usize + if is_reversed { 2 } else { 0 })
    }

    pub fn tile(self, tile: Tile) -> Tile {
        space::tile_at(self.point(space::centre(tile)))
    }

    pub fn area(self, area: Area) -> Area {
        Area::between(self.tile(area.first), self.tile(area.last))
    }

    pub fn spot(self, spot: Spot) -> Spot {
        match spot {
            Spot::Edge(tile, side) => Spot::Edge(self.tile(tile), self.direction(side)),
            _ => self.area(Area::of(spot)).spot(),
        }
    }

    /// No model is mirrored itself: it is turned the way that looks most like that.
    pub fn pose(self, thing: &Thing, graph: &Graph) -> Pose {
        let (pose, turn) = (thing.pose, thing.pose.rotation().coords);
        let mirrored = Rotation::new_unchecked(Quaternion::new(turn.w, turn.x, -turn.y, -turn.z));
        let rotation = space::north_to(self.north) * if self.is_mirrored { mirrored } else { pose.rotation() };
        let moved = pose.placed(self.point(pose.position()), rotation);
        let area = self.area(Area::of(zone_of(thing, graph).unwrap_or(thing.spot)));
        let across = if (moved.facing() as usize).is_multiple_of(2) { area.depth() } else { area.width() };
        let onto = |corner: Tile, rotation| {
            moved.placed(moved.position() + space::centre(corner) - space::centre(moved.tile()), rotation)
        };
        match thing.layer {
            _ if area.first == area.last => moved,
            Layer::Unit => onto(area.first, rotation),
            // A gable or a bonnet is at one end of the x axis.
            _ if self.is_mirrored && (thing.layer == Layer::Roof || across == 1) => {
                let turned = Pose::covering(area.spot(), moved.facing().turned(2));
                onto(turned.tile(), turned.rotation())
            }
            _ => onto(Pose::covering(area.spot(), moved.facing()).tile(), rotation),
        }
    }

    /// A unit's script, with those stops of its patrol moved that go along.
    pub fn patrol(self, node: &Node, goes_along: impl Fn(Tile) -> bool) -> Option<Box<dyn Swap>> {
        let old = node.try_get_script::<SpawnScript>()?;
        let stops = old.patrol.iter().map(|stop| Tile::new(stop.tile.x, stop.tile.y));
        let stops = stops.map(|tile| Stop::from(&if goes_along(tile) { self.tile(tile) } else { tile }));
        let mut new = old.clone();
        set(&mut new.patrol, stops.collect());
        (new != *old).then(|| Box::new(new) as _)
    }

    /// A trigger's script, with the places of those of its clauses moved that go along.
    pub fn clauses(self, node: &Node, goes_along: impl Fn(&StoredClause, Area) -> bool) -> Option<Box<dyn Swap>> {
        let old = node.try_get_script::<TriggerScript>()?;
        let mut new = old.clone();
        new.change_clauses(|clause| {
            if let Some(zone) = clause.zone().filter(|zone| goes_along(clause, Area::of(*zone))) {
                clause.set_zone(Some(self.spot(zone)));
            }
        });
        (new != *old).then(|| Box::new(new) as _)
    }
}

/// The tiles that an objective's or a trigger's marker stands for.
pub fn zone_of(thing: &Thing, graph: &Graph) -> Option<Spot> {
    let node = graph.try_get_node(thing.node).ok().filter(|_| thing.layer == Layer::Goal)?;
    let of_objective = node.try_get_script::<ObjectiveScript>().map(|script| *script.footprint);
    let size = of_objective.or_else(|| node.try_get_script::<TriggerScript>().map(|script| *script.footprint))?;
    (size.min() > 0).then(|| thing.pose.footprint(size.map(|side| side.min(bocage_rules::Layout::MAX_SIDE))))
}
