//! Turns a level's scene, as the editor has it, into the scene that is played in.

use crate::{Layer, Level};
use bocage_rules::{Layout, Look};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph, node::Node, sound::listener::Listener},
};
use std::collections::HashSet;

impl Level {
    /// Whether a battle's field is still this level's. Props that were placed in play come after the level's own.
    pub(crate) fn shows(&self, other: &Layout) -> bool {
        let own = &self.layout;
        (own.width(), own.depth(), &own.scenery) == (other.width(), other.depth(), &other.scenery)
            && (&own.upper_floors, &own.roofs, &own.stairs) == (&other.upper_floors, &other.roofs, &other.stairs)
            && own.props().eq(other.props().take(own.props().count()))
    }

    /// The models that have real-time brains.
    pub fn lives(&self) -> impl Iterator<Item = (Handle<Node>, &Look)> {
        self.lives.iter().map(|(node, look)| (*node, look))
    }

    /// Turns off the level's cameras and listeners, hides its markers, and frees what must move or stay by itself.
    pub fn ready_for_play(&self, graph: &mut Graph) {
        for node in graph.linear_iter_mut() {
            if let Some(camera) = node.cast_mut::<Camera>() {
                camera.set_enabled(false);
            } else if node.cast::<Listener>().is_some() {
                node.set_enabled(false);
            }
        }
        let markers = self.things.iter().filter(|thing| matches!(thing.layer, Layer::Unit | Layer::Goal | Layer::Item));
        for marker in markers.filter(|marker| graph[marker.node].is_resource_instance_root()).collect::<Vec<_>>() {
            // What the designer has hung on a marker, such as a light, stays.
            let file = graph[marker.node].resource();
            let own = graph[marker.node].children().iter().copied().filter(|child| graph[*child].resource() == file);
            own.collect::<Vec<_>>().into_iter().for_each(|child| _ = graph[child].set_enabled(false));
        }
        // A prop outlives another that it hangs under, and an animal walks in the world's space.
        let props: HashSet<_> = self.nodes.props.iter().copied().collect();
        let parent = |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| parent.is_some());
        let is_nested =
            |node: &Handle<Node>| std::iter::successors(parent(node), parent).any(|above| props.contains(&above));
        let free = self.nodes.props.iter().copied().filter(is_nested).chain(self.lives().map(|(node, _)| node));
        let root = graph.get_root();
        for node in free.filter(|node| graph[*node].global_visibility() && *node != root).collect::<Vec<_>>() {
            graph.link_nodes_keep_global_transform(node, root);
        }
        graph.update_hierarchical_data();
    }
}
