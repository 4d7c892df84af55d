//! Where a node stands, and which tiles and edges that makes its own.

use super::scripts::{Part, Shape};
use crate::space::{self, Rotation, Vec3};
use bocage_rules::{Direction, Look, Spot, Tile};
use fyrox::{core::algebra::Vector2, scene::node::Node};

/// How far from a tile's centre, in metres, still counts as on the grid.
const SLACK: f32 = 0.1;

/// A position, a turn and a size. Unlike a matrix, it gives back the very numbers that were stored.
#[derive(Clone, Copy)]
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

    /// This pose as a child of an unscaled parent has it.
    pub(super) fn within(self, parent: Self) -> Self {
        let back = parent.rotation.inverse();
        Self { position: back * (self.position - parent.position), rotation: back * self.rotation, ..self }
    }

    /// Moves a node whose parent is at the origin.
    pub fn apply(self, node: &mut Node) {
        node.local_transform_mut().set_position(self.position).set_rotation(self.rotation).set_scale(self.scale);
    }

    pub(super) fn tile(self) -> Tile {
        space::tile_at(self.position)
    }

    /// The way that its +z axis points.
    pub(super) fn facing(self) -> Direction {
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
