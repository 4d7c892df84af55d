//! Fyrox puts a new node 5 m in front of the camera, which is high in the air. This brings it down.

use crate::levels;
use bocage_level::{Pose, space::Vec3};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};

/// It is no step of the history, since undoing that would only show the node in the air.
#[derive(Default)]
pub struct Grounding {
    /// Each node, where Fyrox puts it again on a redo, and where it belongs.
    landed: Vec<(Handle<Node>, Vec3, Vec3)>,
}

impl EditorPlugin for Grounding {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some(ground) = levels::middle_of_view(editor) else { return };
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(tab) = entry.controller.downcast_ref::<GameScene>() else { return };
        let graph = &mut editor.engine.scenes[tab.scene].graph;
        let air = tab.camera_controller.placement_position(graph, Handle::NONE);
        let selected = entry.selection.as_graph().into_iter().flat_map(|selection| &selection.nodes);
        let is_at = |node: Handle<Node>, place: Vec3| (Pose::of_node(graph, node).position() - place).norm() < 0.001;
        self.landed.extend(
            selected
                .filter(|node| graph.is_valid_handle(**node) && is_at(**node, air))
                .map(|node| (*node, air, ground)),
        );
        let aloft = self.landed.iter().filter(|(node, air, _)| graph.is_valid_handle(*node) && is_at(*node, *air));
        for (node, _, ground) in Vec::from_iter(aloft.copied()) {
            let pose = Pose::of_node(graph, node);
            let local = pose.placed(ground, pose.rotation()).within(Pose::of_node(graph, graph[node].parent()));
            graph[node].local_transform_mut().set_position(local.position());
            editor.message_sender.send(fyroxed_base::Message::ForceSync);
        }
    }
}
