//! A plan as one step of the undo history.

use fyrox::{
    core::pool::Handle,
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        graph::{Graph, SubGraph},
        node::Node,
        transform::Transform,
    },
    script::ScriptTrait,
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use std::{fmt::Debug, mem::swap};

/// A script that can change places with the one of its type on a node.
pub trait Swap: Debug + Send {
    fn swap(&mut self, node: &mut Node);
}

impl<S: ScriptTrait> Swap for S {
    fn swap(&mut self, node: &mut Node) {
        node.try_get_script_mut::<S>().into_iter().for_each(|own| swap(own, self));
    }
}

#[derive(Debug)]
pub struct Change {
    pub(super) name: String,
    pub(super) steps: Vec<(Handle<Node>, Step)>,
    /// What is selected afterwards, if that changes.
    pub selection: Option<Vec<Handle<Node>>>,
}

/// Each holds what its node has not, so that taking it twice undoes it.
#[derive(Debug)]
pub(super) enum Step {
    /// The node while it is out of the scene, and its place among its siblings, which is the layout's order.
    Presence(Option<Box<SubGraph>>, Option<usize>),
    Parent(Handle<Node>, Option<usize>),
    Transform(Box<Transform>),
    Script(Box<dyn Swap>),
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn apply(&mut self, graph: &mut Graph) {
        self.steps.iter_mut().for_each(|(node, step)| step.take(graph, *node));
    }

    pub fn undo(&mut self, graph: &mut Graph) {
        self.steps.iter_mut().rev().for_each(|(node, step)| step.take(graph, *node));
    }

    /// Frees the nodes that it holds, as it leaves the history.
    pub fn forget(&mut self, graph: &mut Graph) {
        for (_, step) in self.steps.drain(..) {
            if let Step::Presence(Some(nodes), _) = step {
                graph.forget_sub_graph(*nodes);
            }
        }
    }
}

impl Step {
    fn take(&mut self, graph: &mut Graph, node: Handle<Node>) {
        match self {
            Self::Presence(absent, place) => match absent.take() {
                Some(nodes) => {
                    graph.put_sub_graph_back(*nodes);
                    let parent = graph[node].parent();
                    place.and_then(|place| graph[parent].set_child_position(node, place));
                }
                None => {
                    *place = graph[graph[node].parent()].child_position(node);
                    *absent = Some(graph.take_reserve_sub_graph(node).into());
                }
            },
            Self::Parent(other, place) => {
                let now = (graph[node].parent(), graph[graph[node].parent()].child_position(node));
                graph.link_nodes(node, *other);
                place.and_then(|place| graph[*other].set_child_position(node, place));
                (*other, *place) = now;
            }
            Self::Transform(other) => swap(graph[node].local_transform_mut(), other),
            Self::Script(other) => other.swap(&mut graph[node]),
        }
    }
}

impl CommandTrait for Change {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.apply(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.undo(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        self.forget(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }
}
