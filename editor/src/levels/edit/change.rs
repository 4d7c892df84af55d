//! A plan as one step of the undo history.

use super::Plan;
use bocage_level::{
    Assets, Level, Piece,
    scripts::{MissionScript, ObjectiveScript, SpawnScript, Stop, ground_text},
    space::{self, Rotation, Vec3},
};
use bocage_rules::Direction;
use fyrox::{
    core::{algebra::Vector2, pool::Handle, variable::InheritableVariable},
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        Scene,
        graph::{Graph, SubGraph},
        node::Node,
    },
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use std::{collections::HashSet, mem::swap};

#[derive(Debug)]
pub struct Change {
    name: String,
    steps: Vec<(Handle<Node>, Step)>,
    /// The unit, objective, trigger or item that it adds, whose fields the designer will want next.
    pub marker: Option<Handle<Node>>,
}

/// Each holds what its node has not, so that taking it twice undoes it.
#[derive(Debug)]
enum Step {
    /// The node while it is out of the scene, and its place among its siblings, which is the layout's order.
    Presence(Option<Box<SubGraph>>, Option<usize>),
    Ground(String),
    Patrol(InheritableVariable<Vec<Stop>>),
    Position(Vec3),
    Rotation(Rotation),
}

impl Change {
    /// Leaves the scene as it was, until the change is applied.
    pub fn new(
        name: String,
        plan: Plan,
        level: &Level,
        assets: &Assets,
        scene: &mut Scene,
        root: Handle<Node>,
    ) -> Result<Self, String> {
        let mut change = Self { name, steps: Vec::new(), marker: None };
        let doomed: HashSet<_> = plan.remove.iter().copied().collect();
        let removed = plan.remove.iter().filter(|node| can_remove(&scene.graph, **node, &doomed));
        change.steps.extend(removed.map(|node| (*node, Step::Presence(None, None))));
        for mut piece in plan.add {
            if let Piece::Objective(_, order, _) = &mut piece {
                let scripts = level.nodes.objectives.iter().filter_map(|node| scene.graph[*node].try_get_script());
                *order = scripts.map(|script: &ObjectiveScript| script.order.saturating_add(1)).max().unwrap_or(1);
            }
            let (node, graph) = (piece.build(assets, scene)?, &mut scene.graph);
            let is_folder = |child: &Node| child.name() == piece.folder() && child.global_transform().is_identity(0.0);
            let folder = graph[root].children().iter().copied().find(|child| is_folder(&graph[*child]));
            graph.link_nodes(node, folder.unwrap_or(root));
            change.steps.push((node, Step::Presence(Some(graph.take_reserve_sub_graph(node).into()), None)));
            change.marker = Some(node).filter(|_| !matches!(piece, Piece::Prefab(_) | Piece::Scenery(_)));
        }
        if let Some((area, ground)) = plan.paint {
            let layout = &level.layout;
            let floor = area.tiles().next().unwrap_or_default().floor();
            let painted = |tile: bocage_rules::Tile| {
                if area.contains(tile.on_floor(floor)) { ground } else { layout.ground_at(tile) }
            };
            let text = ground_text(Vector2::new(layout.width(), layout.depth()), painted);
            change.steps.push((level.nodes.mission, Step::Ground(text)));
        }
        if let Some((node, stops)) = plan.patrol {
            let stops: Vec<_> = stops.iter().map(Stop::from).collect();
            change.steps.push((node, Step::Patrol(InheritableVariable::new_modified(stops))));
        }
        if let Some(node) = plan.turn {
            let turned = space::north_to(Direction::East) * **scene.graph[node].local_transform().rotation();
            change.steps.push((node, Step::Rotation(turned)));
        }
        let (moved, shift) = plan.shift.unwrap_or_default();
        for node in moved {
            let graph = &scene.graph;
            let to_local = graph[graph[node].parent()].global_transform().try_inverse().unwrap_or_default();
            change.steps.push((
                node,
                Step::Position(**graph[node].local_transform().position() + to_local.transform_vector(&shift)),
            ));
        }
        Ok(change)
    }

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

/// A node goes with its ancestor, and one that is part of a prefab would come back on the next load.
fn can_remove(graph: &Graph, node: Handle<Node>, doomed: &HashSet<Handle<Node>>) -> bool {
    let parent = |node: &Handle<Node>| Some(graph[*node].parent()).filter(|parent| parent.is_some());
    let is_own = graph[node].resource().is_none() || graph[node].is_resource_instance_root();
    is_own && !std::iter::successors(parent(&node), parent).any(|ancestor| doomed.contains(&ancestor))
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
            Self::Ground(other) => {
                if let Some(script) = graph[node].try_get_script_mut::<MissionScript>() {
                    swap(&mut script.ground, other);
                }
            }
            Self::Patrol(other) => {
                if let Some(script) = graph[node].try_get_script_mut::<SpawnScript>() {
                    swap(&mut script.patrol, other);
                }
            }
            Self::Rotation(other) => {
                let now = **graph[node].local_transform().rotation();
                graph[node].local_transform_mut().set_rotation(std::mem::replace(other, now));
            }
            Self::Position(other) => {
                let now = **graph[node].local_transform().position();
                graph[node].local_transform_mut().set_position(std::mem::replace(other, now));
            }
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
