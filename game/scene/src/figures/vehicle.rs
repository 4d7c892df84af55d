//! What a vehicle's model has that a soldier's lacks: a turret, muzzles and seats. A mod's may lack any of them.

use crate::space::{self, Rotation, Vec3};
use bocage_level::outfit;
use fyrox::{
    core::{algebra::Similarity3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

pub struct Fittings {
    /// With the way that it is turned at rest.
    turret: Option<(Handle<Node>, Rotation)>,
    /// In radians from the hull's front.
    pub traverse: f32,
    pub goal_traverse: f32,
    pub seats: Vec<Similarity3<f32>>,
}

impl Fittings {
    pub fn new(graph: &mut Graph, root: Handle<Node>) -> Self {
        let turret =
            graph.find_by_name(root, "turret").map(|(turret, node)| (turret, **node.local_transform().rotation()));
        Self { turret, traverse: 0.0, goal_traverse: 0.0, seats: outfit::seats(graph, root) }
    }

    pub fn update(&self, graph: &mut Graph) {
        if let Some((turret, rest)) = self.turret {
            graph[turret].local_transform_mut().set_rotation(space::yaw(self.traverse) * rest);
        }
    }
}

/// Where a named part of a model is.
pub fn part(graph: &Graph, root: Handle<Node>, name: &str) -> Option<Vec3> {
    graph.find_by_name(root, name).map(|(_, node)| node.global_position())
}
