//! Steers the state machine in a model's prefab, which Fyrox then runs.

use crate::render::masks;
use bocage_level::animation;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationPlayer, absm::prelude::*},
        graph::Graph,
        mesh::Mesh,
        node::Node,
    },
};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Playing {
    Looped,
    Once,
    /// At its last pose from the first.
    Ended,
}

struct Clips {
    state: Handle<State>,
    /// Each with the speed that the designer gave it.
    clips: Vec<(Handle<Animation>, f32)>,
    seconds: f32,
}

/// A model with no clips has one that does nothing.
#[derive(Default)]
pub struct Animator {
    machine: Handle<AnimationBlendingStateMachine>,
    player: Handle<AnimationPlayer>,
    states: BTreeMap<String, Clips>,
    wanted: String,
    /// How the wanted state is to start, until it has.
    pending: Option<Playing>,
    has_started: bool,
}

impl Animator {
    pub fn new(graph: &mut Graph, root: Handle<Node>) -> Self {
        set_ghost(graph, root, false);
        let Some((machine, player)) = animation::complete_machine(graph, root) else { return Self::default() };
        let animations = graph[player].animations();
        let states = graph[machine].machine().layers().first().into_iter().flat_map(|layer| {
            layer.states().pair_iter().map(move |(state, own)| {
                let clips =
                    layer.animations_of_state(state).filter_map(|clip| Some((clip, animations.try_get(clip).ok()?)));
                let clips: Vec<_> = clips.collect();
                let seconds =
                    clips.iter().map(|(_, clip)| clip.length() / clip.speed().abs().max(0.01)).fold(0.0, f32::max);
                let clips = clips.iter().map(|(handle, clip)| (*handle, clip.speed())).collect();
                (own.name.clone(), Clips { state, clips, seconds })
            })
        });
        Self { machine, player, states: states.collect(), ..Default::default() }
    }

    /// How long a state's clip is, if the model has that state.
    pub fn seconds(&self, state: &str) -> Option<f32> {
        self.states.get(state).map(|clips| clips.seconds)
    }

    pub fn state(&self) -> &str {
        &self.wanted
    }

    /// Starts a state from its beginning. A model that lacks it goes on as it was.
    pub fn play(&mut self, state: &str, how: Playing) {
        if self.states.contains_key(state) {
            (self.wanted, self.pending) = (state.into(), Some(how));
        }
    }

    /// `pace` is how many of the clip's seconds pass in one of the engine's.
    pub fn update(&mut self, graph: &mut Graph, pace: f32) {
        let (Some(wanted), Ok(player)) = (self.states.get(&self.wanted), graph.try_get_mut(self.player)) else {
            return;
        };
        let (animations, pending) = (player.animations_mut().get_value_mut_silent(), self.pending.take());
        for (handle, speed) in &wanted.clips {
            let Ok(clip) = animations.try_get_mut(*handle) else { continue };
            clip.set_speed(speed * pace);
            if let Some(how) = pending {
                let (start, end) = (clip.time_slice().start, clip.time_slice().end);
                clip.set_enabled(true).set_loop(how == Playing::Looped);
                clip.set_time_position(if how == Playing::Ended { end } else { start });
            }
        }
        let Ok(node) = graph.try_get_mut(self.machine) else { return };
        let machine = node.machine_mut().get_value_mut_silent();
        if pending.is_some() {
            self.states.keys().for_each(|name| _ = machine.set_parameter(name, Parameter::Rule(*name == self.wanted)));
        }
        let Some(layer) = machine.layers_mut().first_mut() else { return };
        if !std::mem::replace(&mut self.has_started, true) {
            layer.set_entry_state(wanted.state);
        }
        animation::join(layer, layer.active_state(), wanted.state);
    }
}

/// Has a model drawn with the figures: in full, or as its outline alone.
pub fn set_ghost(graph: &mut Graph, root: Handle<Node>, is_ghost: bool) {
    for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        if let Some(mesh) = graph[handle].cast_mut::<Mesh>() {
            mesh.render_mask.set_value_silent(if is_ghost { masks::GHOST } else { masks::FIGURE });
        }
    }
}
