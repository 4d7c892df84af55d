//! Where a node stands, and which tiles and edges that makes its own.

use super::scripts::{Part, Shape};
use crate::space::{self, Rotation, Vec3};
use bocage_rules::{Direction, Look, Spot, Tile};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// How far from a tile's centre, in metres, still counts as on the grid.
const SLACK: f32 = 0.1;

/// A position, a turn and a size. Unlike a matrix, it gives back the very numbers that were stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    position: Vec3,
    rotation: Rotation,
    scale: Vec3,
}

impl Pose {
    /// On a tile, with its -z side towards a direction.
    pub fn on(tile: Tile, north: Direction) -> Self {
        Self { position: space::centre(tile), rotation: space::north_to(north), scale: Vec3::repeat(1.0) }
    }

    /// Where a look stands.
    pub fn of(look: &Look) -> Self {
        Self { position: look.position.into(), rotation: space::rotation_of(look), scale: look.scale.into() }
    }

    /// Where a node stands in its scene. Unlike its global transform, this is right as soon as it has been moved.
    pub fn of_node(graph: &Graph, node: Handle<Node>) -> Self {
        let line = std::iter::successors(graph.try_get_node(node).ok(), |node| graph.try_get_node(node.parent()).ok());
        Vec::from_iter(line).into_iter().rfold(Self::origin(), Self::then)
    }

    /// Facing a way, on the corner of some tiles from which its footprint runs over them.
    pub fn covering(tiles: Spot, facing: Direction) -> Self {
        let Spot::Tiles(first, last) = tiles else { return Self::origin() };
        let (x, y) = [(last.x(), last.y()), (first.x(), last.y()), (first.x(), first.y()), (last.x(), first.y())]
            [facing as usize];
        Self::on(Tile::new(x, y).on_floor(first.floor()), facing.turned(2))
    }

    /// The same, somewhere else and turned another way.
    pub fn placed(self, position: Vec3, rotation: Rotation) -> Self {
        Self { position, rotation, ..self }
    }

    /// Where its origin is.
    pub fn position(self) -> Vec3 {
        self.position
    }

    /// How it is turned.
    pub fn rotation(self) -> Rotation {
        self.rotation
    }

    /// A prefab that stands so.
    pub fn look(self, prefab: &str) -> Look {
        let mut look = space::look(prefab, self.position, self.rotation);
        look.scale = self.scale.into();
        look
    }

    pub(super) fn origin() -> Self {
        Self::on(Tile::default(), Direction::North)
    }

    /// The pose of a child of the node that stands so.
    pub(super) fn then(self, child: &Node) -> Self {
        let local = child.local_transform();
        Self {
            position: self.position + self.rotation * self.scale.component_mul(&**local.position()),
            rotation: self.rotation * **local.rotation(),
            scale: self.scale.component_mul(&**local.scale()),
        }
    }

    /// This pose as a child of a parent has it.
    pub fn within(self, parent: Self) -> Self {
        let (back, size) = (parent.rotation.inverse(), parent.scale.map(|it| if it == 0.0 { 1.0 } else { it }));
        let position = (back * (self.position - parent.position)).component_div(&size);
        Self { position, rotation: back * self.rotation, scale: self.scale.component_div(&size) }
    }

    /// Moves a node whose parent is at the origin.
    pub fn apply(self, node: &mut Node) {
        node.local_transform_mut().set_position(self.position).set_rotation(self.rotation).set_scale(self.scale);
    }

    /// The tile that it stands on.
    pub fn tile(self) -> Tile {
        space::tile_at(self.position)
    }

    /// The way that its +z axis points.
    pub fn facing(self) -> Direction {
        space::nearest_direction(self.rotation * Vec3::z())
    }

    /// The rectangle that runs from its tile along its own x and z axes. No side is less than one tile.
    pub fn footprint(self, size: Vector2<u32>) -> Spot {
        let along = |way: Direction, tiles: u32| space::vector(way) * Tile::METRES * tiles.saturating_sub(1) as f32;
        let near = space::centre(self.tile());
        let far = near + along(self.facing().turned(3), size.x) + along(self.facing(), size.y);
        Spot::Tiles(space::tile_at(near.inf(&far)), space::tile_at(near.sup(&far)))
    }

    /// What a prop of some shape takes up.
    pub fn spot(self, shape: Shape, footprint: Vector2<u32>) -> Spot {
        match shape {
            Shape::Tiles => self.footprint(footprint),
            _ => Spot::Edge(self.tile(), self.facing().turned(2)),
        }
    }

    /// The foot and the head of stairs or a ladder.
    pub fn way_up(self, part: Part) -> [Tile; 2] {
        let tile = self.tile();
        let foot = if part == Part::Stairs { tile.toward(self.facing()) } else { tile };
        [foot, tile.toward(self.facing().turned(2)).on_floor(tile.floor() + 1)]
    }

    /// Whether the model stands where the rules take it to. What fills one tile may be turned freely.
    pub(super) fn is_on_grid(self, spot: Spot) -> bool {
        let askew = (self.rotation * Vec3::z() - space::vector(self.facing())).norm();
        (self.position - space::centre(self.tile())).xz().norm() <= SLACK
            && (askew <= SLACK / 2.0 || spot == Spot::tile(self.tile()))
    }
}
