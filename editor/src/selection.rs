//! Keeps the selection to the level's own nodes, whichever of Fyrox's tools made it.
//!
//! Fyrox's box takes every node that it touches: the models and marks that the editor adds to show a level,
//! the meshes inside each prefab, and the folders that hold the whole level.

use bocage_level::scripts::MissionScript;
use fyrox::{
    core::{TypeUuidProvider, pool::Handle},
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::{collider::BitMask, graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor, Message, interaction::select_mode::SelectInteractionMode, plugin::EditorPlugin, scene::GameScene,
};
use std::collections::HashSet;

/// Added before all other plugins, so that none sees a selection before it is filtered.
#[derive(Default)]
pub struct SelectionFilter {
    /// Whether a box was drawn in this update.
    is_boxed: bool,
}

impl SelectionFilter {
    /// It needs no step of history, since Fyrox's commands swap whatever is selected.
    fn apply(&self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        if let Some((tab, selection)) = entry.controller.downcast_ref::<GameScene>().zip(entry.selection.as_graph_mut())
        {
            let filter = if self.is_boxed { boxed } else { own };
            selection.nodes = filter(&editor.engine.scenes[tab.scene].graph, tab.scene_content_root, &selection.nodes);
        }
    }
}

impl EditorPlugin for SelectionFilter {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let mode = editor.scenes.current_scene_entry_ref().current_interaction_mode;
        self.is_boxed |= matches!(message.data(), Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }))
            && message.destination() == editor.scene_viewer.frame()
            && mode == Some(SelectInteractionMode::type_uuid());
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if matches!(message, Message::SelectionChanged { .. }) {
            self.apply(editor);
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.apply(editor);
    }

    fn on_post_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        self.is_boxed = false;
    }
}

/// A node and its ancestors, or nothing if it has gone.
fn lineage(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = Handle<Node>> {
    let living = |node| Some(node).filter(|node| graph.is_valid_handle(*node));
    std::iter::successors(living(node), move |node| living(graph[*node].parent()))
}

/// Those of some nodes that are under the level's root. All that the editor adds is outside it.
pub fn own(graph: &Graph, root: Handle<Node>, nodes: &[Handle<Node>]) -> Vec<Handle<Node>> {
    nodes.iter().copied().filter(|node| lineage(graph, *node).any(|ancestor| ancestor == root)).collect()
}

/// What a box over some nodes means: the things that can be seen there, each whole, and each once.
pub fn boxed(graph: &Graph, root: Handle<Node>, nodes: &[Handle<Node>]) -> Vec<Handle<Node>> {
    let is_whole = |node: &Handle<Node>| graph[*node].resource().is_none() || graph[*node].is_resource_instance_root();
    let is_seen = |node: &Node| {
        let is_folder = node.is_pivot() && node.resource().is_none() && node.script_count() == 0;
        let is_hidden = *node.render_mask == BitMask::none() || !node.global_visibility();
        !(is_folder || is_hidden || node.is_camera() || node.has_script::<MissionScript>())
    };
    let mut things: Vec<_> =
        own(graph, root, nodes).into_iter().filter_map(|node| lineage(graph, node).find(is_whole)).collect();
    let mut caught = HashSet::new();
    things.retain(|node| *node != root && is_seen(&graph[*node]) && caught.insert(*node));
    // Rotate and Scale would change a child twice over.
    things.retain(|node| !lineage(graph, *node).skip(1).any(|ancestor| caught.contains(&ancestor)));
    things
}
