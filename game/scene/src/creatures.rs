//! The models that move by themselves.

use super::{Workshop, soldier};
use crate::{render::Finish, space};
use bocage_level::{instantiate, life::Population};
use bocage_rules::{Layout, Look, View};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{AnimationContainer, AnimationPose, AnimationPoseExt},
        graph::Graph,
        node::Node,
    },
};

/// How fast, per second, a pose gives way to a new clip's.
const EASING: f32 = 5.0;

#[derive(Default)]
pub struct Creatures {
    pub population: Population,
    figures: Vec<Figure>,
}

struct Figure {
    look: Look,
    root: Handle<Node>,
    /// Its number in the population. A save may outlive its brain, and the model then keeps still.
    member: Option<usize>,
    clips: AnimationContainer,
    clip: &'static str,
    seconds_in_clip: f32,
    pose: AnimationPose,
}

impl Creatures {
    /// Keeps a model for each of some looks, and no others.
    pub fn show(&mut self, shop: &mut Workshop, layout: &Layout, looks: &[Look]) {
        let gone = self.figures.extract_if(.., |figure| !looks.contains(&figure.look));
        gone.for_each(|figure| shop.scene.graph.remove_node(figure.root));
        for look in looks {
            let is_new = self.figures.iter().all(|figure| figure.look != *look);
            let Some(root) = is_new.then(|| instantiate(shop.assets, shop.scene, look)).flatten() else { continue };
            shop.materials.apply(&mut shop.scene.graph, root, Finish::Plain);
            self.figures.push(Figure {
                look: look.clone(),
                root,
                member: self.population.add(&layout.mission.id, look, !layout.scenery.contains(look)),
                clips: soldier::take_clips(&mut shop.scene.graph, root),
                clip: "",
                seconds_in_clip: 0.0,
                pose: AnimationPose::default(),
            });
        }
    }

    pub fn update(&mut self, graph: &mut Graph, view: &View, seconds: f32) {
        self.population.update(view, seconds);
        self.figures.iter_mut().for_each(|figure| figure.follow(graph, &self.population, seconds));
    }
}

impl Figure {
    fn follow(&mut self, graph: &mut Graph, population: &Population, seconds: f32) {
        let Some(body) = self.member.map(|member| population.body(member)) else { return };
        let Ok(root) = graph.try_get_node_mut(self.root) else { return };
        root.local_transform_mut().set_position(body.position).set_rotation(space::yaw(body.heading));
        let is_new = std::mem::replace(&mut self.clip, body.clip) != body.clip;
        self.seconds_in_clip = if is_new { 0.0 } else { self.seconds_in_clip + seconds };
        let Some((_, clip)) = self.clips.find_by_name_mut(body.clip) else { return };
        clip.tick(seconds);
        // The easing tightens as the clip goes on, or it would damp a gallop.
        let share = 1.0 - (-seconds * EASING * (0.5 + self.seconds_in_clip).powi(2)).exp();
        self.pose.blend_with(clip.pose(), share);
        self.pose.apply(graph);
    }
}
