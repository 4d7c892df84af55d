//! What flies, flashes and drifts. Each effect is a prefab in `prefabs/effects`.

use crate::{
    assets::{Assets, brought},
    flight::Flight,
    space::{self, Rotation, Vec3},
};
use bocage_rules::{Tile, View};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        graph::Graph,
        node::Node,
        particle_system::{ParticleSystem, ParticleSystemRng},
    },
};
use std::collections::{BTreeMap, BTreeSet};

/// The burst that leaves a mark on the ground.
pub const SCORCHING_BURST: &str = "explosion";
/// What an unknown name gives.
const NEUTRAL_BURST: &str = "dust";
const TRACER: &str = "tracer";
const TRAIL: &str = "trail";
/// A tile of a zone that blocks sight.
const CLOUD: &str = "cloud";

struct Projectile {
    node: Handle<Node>,
    trail: Option<Handle<Node>>,
    flight: Flight,
    seconds: f32,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    projectiles: Vec<Projectile>,
    clouds: BTreeMap<Tile, Handle<Node>>,
    /// What is removed after so many more seconds.
    fading: Vec<(Handle<Node>, f32)>,
    made: u64,
}

pub fn prefab(assets: &Assets, name: &str) -> Option<ModelResource> {
    assets.load(&format!("prefabs/effects/{name}.rgs"))
}

/// A mod's or a plugin's model of this name, or else the game's.
pub fn projectile(assets: &Assets, name: &str) -> Option<ModelResource> {
    brought::model(name).or_else(|| assets.load(&format!("models/effects/{name}.glb")))
}

impl Effects {
    /// Plays an effect once, with its +z the way that the actor faces.
    pub fn burst(&mut self, assets: &Assets, scene: &mut Scene, name: &str, at: Vec3, facing: Vec3) {
        let Some(model) = prefab(assets, name).or_else(|| prefab(assets, NEUTRAL_BURST)) else { return };
        let node = self.add(scene, &model, at, space::yaw(space::heading(facing)));
        self.fade(&mut scene.graph, node, false);
    }

    /// Launches a plugin's model, one of the game's or else a tracer, and says how long it flies.
    pub fn launch(&mut self, assets: &Assets, scene: &mut Scene, name: &str, flight: Flight) -> f32 {
        let model = projectile(assets, name);
        let (speed, scale) = if model.is_some() { (24.0, 1.5) } else { (55.0, 1.0) };
        let seconds = if flight.is_arc() { 0.5 + flight.length() / 24.0 } else { 0.08 + flight.length() / speed };
        let trail = (model.is_some() && !flight.is_arc()).then(|| prefab(assets, TRAIL)).flatten();
        if let Some(model) = model.or_else(|| prefab(assets, TRACER)) {
            let mut add = |model| self.add(scene, &model, flight.at(0.0), Rotation::identity());
            let (node, trail) = (add(model), trail.map(add));
            scene.graph[node].local_transform_mut().set_scale(Vec3::repeat(scale));
            self.projectiles.push(Projectile { node, trail, flight, seconds, age: 0.0 });
        }
        seconds
    }

    pub fn update(&mut self, assets: &Assets, scene: &mut Scene, view: &View, seconds: f32) {
        self.fly(&mut scene.graph, seconds);
        self.billow(assets, scene, view);
        self.fading.iter_mut().for_each(|(_, left)| *left -= seconds);
        for (node, _) in self.fading.extract_if(.., |(_, left)| *left < 0.0) {
            if scene.graph.is_valid_handle(node) {
                scene.graph.remove_node(node);
            }
        }
    }

    fn fly(&mut self, graph: &mut Graph, seconds: f32) {
        for mut shot in std::mem::take(&mut self.projectiles) {
            shot.age += seconds / shot.seconds;
            if shot.age >= 1.0 {
                self.fading.push((shot.node, -1.0));
                shot.trail.into_iter().for_each(|trail| self.fade(graph, trail, true));
                continue;
            }
            let at = shot.flight.at(shot.age);
            let rotation =
                Rotation::face_towards(&(shot.flight.at(shot.age + 0.01) - at + Vec3::x() * 1e-5), &Vec3::y());
            for node in [shot.node].into_iter().chain(shot.trail) {
                if let Ok(node) = graph.try_get_node_mut(node) {
                    node.local_transform_mut().set_position(at).set_rotation(rotation);
                }
            }
            self.projectiles.push(shot);
        }
    }

    fn billow(&mut self, assets: &Assets, scene: &mut Scene, view: &View) {
        let zones =
            view.zones().iter().filter(|zone| view.rules().zone(zone.kind()).is_ok_and(|kind| kind.blocks_sight()));
        let mut tiles: BTreeSet<Tile> = zones.flat_map(|zone| zone.tiles()).copied().collect();
        let gone: Vec<_> = self.clouds.extract_if(.., |tile, _| !tiles.remove(tile)).collect();
        gone.into_iter().for_each(|(_, node)| self.fade(&mut scene.graph, node, true));
        for tile in tiles {
            let Some(model) = prefab(assets, CLOUD) else { return };
            let node = self.add(scene, &model, space::centre(tile), Rotation::identity());
            self.clouds.insert(tile, node);
        }
    }

    fn add(&mut self, scene: &mut Scene, model: &ModelResource, at: Vec3, rotation: Rotation) -> Handle<Node> {
        let root = model.instantiate_at(scene, at, rotation);
        // Every instance would otherwise throw its particles the same ways.
        for_each_system(&mut scene.graph, root, |system| {
            self.made += 1;
            (system as &mut dyn Reflect).set_field_by_path(
                "rng",
                Box::new(ParticleSystemRng::new(self.made)),
                &mut |_| {},
            );
        });
        root
    }

    /// Removes an effect once its last particle has gone.
    fn fade(&mut self, graph: &mut Graph, root: Handle<Node>, stops_emitting: bool) {
        let mut longest = 0.0f32;
        for_each_system(graph, root, |system| {
            for emitter in system.emitters.get_value_mut_silent() {
                let emitting = emitter.max_particles().unwrap_or(0) as f32 / emitter.spawn_rate().max(1) as f32;
                longest = longest.max(emitting + emitter.life_time_range().end);
                if stops_emitting {
                    emitter.set_max_particles(Some(0)).enable_particle_resurrection(false);
                }
            }
        });
        self.fading.push((root, longest.max(0.5)));
    }
}

fn for_each_system(graph: &mut Graph, root: Handle<Node>, mut visit: impl FnMut(&mut ParticleSystem)) {
    if graph.is_valid_handle(root) {
        for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
            graph[handle].cast_mut::<ParticleSystem>().into_iter().for_each(&mut visit);
        }
    }
}
