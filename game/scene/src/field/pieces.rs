//! A scene's nodes as pieces: those that are cut away, or destroyed, together.

use super::buildings::{Buildings, Group, Place};
use crate::space::{self, Vec3};
use bocage_level::Level;
use bocage_rules::{Direction, Passage, Prop, Spot, Tile};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    scene::{
        graph::Graph,
        mesh::{Mesh, surface::Surface},
        node::Node,
        pivot::Pivot,
    },
};
use std::collections::{HashMap, HashSet};

/// The share of its height that a wall keeps when it is cut away.
const CUT_WALL: f32 = 0.22;
const CUTS_A_SECOND: f32 = 6.0;
/// What hangs wholly this many metres above its origin is a roof, and what starts this high is of the floor above.
const OVERHEAD: f32 = 2.0;

/// A node, and all under it that is no other piece's.
pub struct Piece {
    pub node: Handle<Node>,
    pub parts: Vec<Handle<Node>>,
    pub group: Group,
    /// How far its foot is below its origin.
    foot: f32,
    /// While it is lowered: the share of its height that is left, and its own position and scale.
    lowered: Option<(f32, Vec3, Vec3)>,
    /// Whether the cut-away has hidden it. What the designer hid stays hidden.
    is_cut_away: bool,
}

/// The edge of a wall that is lowered when it is in the way. A door stays whole, so that the way in can be seen.
#[derive(Clone, Copy)]
pub struct Edge {
    pub tile: Tile,
    pub side: Direction,
    pub is_door: bool,
}

impl Edge {
    pub fn of(prop: &Prop) -> Option<Self> {
        let Spot::Edge(tile, side) = prop.spot else { return None };
        Some(Self { tile, side, is_door: prop.passage == Passage::Door })
    }
}

impl Piece {
    /// The global transforms of its parts must be up to date.
    pub fn new(
        graph: &Graph,
        parts: Vec<Handle<Node>>,
        edge: Option<Edge>,
        is_roof: bool,
        buildings: &Buildings,
    ) -> Self {
        let (node, origin) = (parts[0], graph[parts[0]].global_position());
        let meshes = parts.iter().map(|part| &graph[*part]).filter(|part| part.cast::<Mesh>().is_some());
        let bottom = meshes.map(|mesh| mesh.world_bounding_box().min.y).reduce(f32::min);
        // A light has no bottom, and one under the ceiling is still of its room.
        let height = bottom.map_or(origin.y + 0.2, |bottom| bottom + space::FLOOR_HEIGHT - OVERHEAD);
        let tile = space::tile_at(origin).on_floor((height / space::FLOOR_HEIGHT).floor() as i32);
        let foot = bottom.map_or(0.0, |bottom| origin.y - bottom);
        let place = match edge {
            Some(Edge { tile, side, is_door }) => Place::Edge { tile, side, is_door },
            None if is_roof || foot < -OVERHEAD => Place::Roof(tile),
            None => Place::Tile(tile),
        };
        Self { node, parts, group: buildings.group(place), foot, lowered: None, is_cut_away: false }
    }

    /// The surfaces of its meshes that cast a shadow, each placed as if it were not cut away.
    pub fn shadow_casters<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = (&'a [Surface], Matrix4<f32>)> {
        let share = self.lowered.map_or(1.0, |(share, ..)| share);
        let origin = graph.try_get_node(self.node).map_or(0.0, |node| node.global_position().y);
        let base = space::up(origin - self.foot * share);
        let raise = Matrix4::new_nonuniform_scaling_wrt_point(&Vec3::new(1.0, 1.0 / share, 1.0), &base.into());
        let is_shown = move |mesh: &Mesh| {
            let mut line = std::iter::successors(Some(mesh.handle()), |node| {
                Some(graph[*node].parent()).filter(|parent| parent.is_some())
            });
            line.all(|node| graph[node].visibility() || node == self.node && self.is_cut_away)
        };
        let meshes = self.parts.iter().filter_map(|part| graph.try_get_node(*part).ok()?.cast::<Mesh>());
        let casters = meshes.filter(move |mesh| mesh.cast_shadows() && mesh.is_globally_enabled() && is_shown(mesh));
        casters.map(move |mesh| (mesh.surfaces(), raise * mesh.global_transform()))
    }

    /// Hides or lowers it, or puts it back.
    pub fn cut(&mut self, graph: &mut Graph, (is_hidden, is_lowered): (bool, bool), seconds: f32) {
        let (share, goal) = (self.lowered.map_or(1.0, |(share, ..)| share), if is_lowered { CUT_WALL } else { 1.0 });
        if share == goal && is_hidden == self.is_cut_away {
            return;
        }
        let Ok(node) = graph.try_get_node_mut(self.node) else { return };
        let hides = is_hidden && (self.is_cut_away || node.visibility());
        if hides == self.is_cut_away && share == goal {
            return;
        }
        if std::mem::replace(&mut self.is_cut_away, hides) != hides {
            node.set_visibility(!hides);
        }
        if share != goal {
            let transform = node.local_transform_mut();
            let (_, position, scale) = self.lowered.unwrap_or((1.0, **transform.position(), **transform.scale()));
            let share = goal.clamp(share - seconds * CUTS_A_SECOND, share + seconds * CUTS_A_SECOND);
            transform.set_position(position - space::up(self.foot * (1.0 - share)));
            transform.set_scale(scale.component_mul(&Vec3::new(1.0, share, 1.0)));
            self.lowered = (share < 1.0).then_some((share, position, scale));
        }
        graph.update_hierarchical_data_for_descendants(self.node);
    }
}

/// Splits a level's scene into pieces: each prop, floor and roof, and each other model, light or effect with its children.
pub fn of_level(graph: &Graph, level: &Level, buildings: &Buildings) -> Vec<Piece> {
    let nodes = &level.nodes;
    let edges: HashMap<_, _> =
        nodes.props.iter().zip(level.layout.props()).map(|(node, (_, prop))| (*node, Edge::of(prop))).collect();
    let roofs: HashSet<_> = nodes.roofs.iter().collect();
    let ruled: HashSet<_> =
        [&nodes.props, &nodes.floors, &nodes.roofs, &nodes.stairs].into_iter().flatten().copied().collect();
    // A whole house can be one prefab, whose contents are pieces of their own.
    let parent = |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| parent.is_some());
    let holders: HashSet<_> = ruled.iter().flat_map(|node| std::iter::successors(parent(node), parent)).collect();

    let (mut parts, mut waiting) = (Vec::<Vec<_>>::new(), vec![(graph.get_root(), None::<usize>)]);
    while let Some((handle, owner)) = waiting.pop() {
        let node = &graph[handle];
        let is_folder =
            node.cast::<Pivot>().is_some() && (holders.contains(&handle) || !node.is_resource_instance_root());
        let starts = ruled.contains(&handle) || owner.is_none() && !is_folder;
        let owner = if starts { Some(parts.len()) } else { owner };
        parts.extend(starts.then(Vec::new));
        owner.into_iter().for_each(|owner| parts[owner].push(handle));
        waiting.extend(node.children().iter().map(|child| (*child, owner)));
    }
    let piece = |parts: Vec<Handle<Node>>| {
        let (edge, is_roof) = (edges.get(&parts[0]).copied().flatten(), roofs.contains(&parts[0]));
        Piece::new(graph, parts, edge, is_roof, buildings)
    };
    parts.into_iter().map(piece).collect()
}
