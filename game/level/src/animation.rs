//! The state machine of an animated model: a state for each clip, entered while the rule of its name holds.

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{
        animation::{AnimationPlayer, absm::prelude::*},
        base::BaseBuilder,
        graph::Graph,
        node::Node,
    },
};
use std::f32::consts::TAU;

const BLEND_SECONDS: f32 = 0.16;
/// The state that the others are laid out round, in the editor.
pub(crate) const RESTING: &str = "idle";
const RING: f32 = 700.0;

/// Finds a model's state machine or gives it one, with a state for every clip. A model with no clips gets none.
pub fn complete_machine(
    graph: &mut Graph,
    root: Handle<Node>,
) -> Option<(Handle<AnimationBlendingStateMachine>, Handle<AnimationPlayer>)> {
    let own = graph.traverse_iter(root).find_map(|(handle, node)| {
        let player = node.cast::<AnimationBlendingStateMachine>()?.animation_player();
        graph.is_valid_handle(player).then_some((handle.to_variant(), player))
    });
    let (node, player) = own.or_else(|| {
        let player = graph.find(root, &mut |node| node.cast::<AnimationPlayer>().is_some())?.0.to_variant();
        let builder = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new().with_name("State machine"));
        let node = builder.with_animation_player(player).build(graph);
        graph.link_nodes(node, root);
        Some((node, player))
    })?;
    // Every clip of a model's file arrives playing.
    graph[player].set_auto_apply(false);
    let clips =
        Vec::from_iter(graph[player].animations().pair_iter().map(|(handle, clip)| (handle, clip.name().to_owned())));
    let machine = graph[node].machine_mut().get_value_mut_and_mark_modified();
    if machine.layers().is_empty() {
        machine.add_layer(MachineLayer::new());
    }
    for (index, (clip, name)) in clips.iter().enumerate() {
        let layer = &mut machine.layers_mut()[0];
        if layer.find_state_by_name_ref(name).is_none() {
            let pose = layer.add_node(PoseNode::make_play_animation(*clip));
            let (mut state, turn) = (State::new(name, pose), TAU * index as f32 / clips.len() as f32);
            state.position = Vector2::new(turn.cos(), turn.sin()) * if name == RESTING { 0.0 } else { RING };
            layer.node_mut(pose).parent_state = layer.add_state(state);
            machine.set_parameter(name, Parameter::Rule(false));
        }
    }
    Some((node, player))
}

/// Adds a quick blend from one state to another, unless there is a way already.
pub fn join(layer: &mut MachineLayer, from: Handle<State>, to: Handle<State>) {
    let is_joined = || layer.transitions().iter().any(|way| (way.source(), way.dest()) == (from, to));
    if from.is_some() && from != to && !is_joined() {
        let (source, goal) = (&layer.state(from).name, &layer.state(to).name);
        layer.add_transition(Transition::new(&format!("{source} to {goal}"), from, to, BLEND_SECONDS, goal));
    }
}
