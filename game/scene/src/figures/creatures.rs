//! The models that move by themselves.

use super::animator::{Animator, Playing};
use crate::{render::Figure, space};
use bocage_level::life::Population;
use bocage_rules::{Look, View};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

#[derive(Default)]
pub struct Creatures {
    pub population: Population,
    models: Vec<Model>,
}

struct Model {
    root: Handle<Node>,
    /// Its number in the population. A save may outlive its brain, and the model then keeps to its place.
    member: Option<usize>,
    animator: Animator,
}

impl Creatures {
    pub fn add(&mut self, graph: &mut Graph, mission: &str, root: Handle<Node>, look: &Look, rooted: bool) {
        let (member, animator) = (self.population.add(mission, look, rooted), Animator::new(graph, root));
        self.models.push(Model { root, member, animator });
    }

    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.models.iter().map(|model| Figure { root: model.root, outline: None, is_ghost: false })
    }

    pub fn update(&mut self, graph: &mut Graph, view: &View, seconds: f32) {
        self.population.update(view, seconds);
        self.models.retain(|model| graph.is_valid_handle(model.root));
        for Model { root, member, animator } in &mut self.models {
            let body = member.map(|member| self.population.body(member));
            if let Some(body) = body {
                graph[*root].local_transform_mut().set_position(body.position).set_rotation(space::yaw(body.heading));
            }
            let clip = body.map_or("idle", |body| body.clip);
            if animator.state() != clip {
                animator.play(clip, Playing::Looped);
            }
            animator.update(graph, 1.0);
        }
    }
}
