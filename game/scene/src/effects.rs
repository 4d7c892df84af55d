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

/// What an unknown name gives.
const NEUTRAL_BURST: &str = "dust";
const TRACER: &str = "tracer";
const TRAIL: &str = "trail";
/// A tile of a zone that blocks sight.
const CLOUD: &str = "cloud";
/// The seconds after which a zone's burst, which would die down, is played again.
const RENEWAL: f32 = 0.55;
/// Models on the ground are larger than life, as the soldiers are.
const MARKER_SCALE: f32 = 1.5;

/// What shows a zone on one tile.
struct Dressing {
    /// None for a burst, which takes itself away.
    node: Option<Handle<Node>>,
    /// The seconds until a burst is played again.
    left: f32,
}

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
    /// By tile, and the name of the look.
    zones: BTreeMap<(Tile, String), Dressing>,
    /// For each look of a zone, whether it is a model and not particles.
    is_model: BTreeMap<String, bool>,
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
        self.dress_zones(assets, scene, view, seconds);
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

    fn dress_zones(&mut self, assets: &Assets, scene: &mut Scene, view: &View, seconds: f32) {
        let mut wanted = BTreeSet::new();
        for zone in view.zones() {
            let Some(kind) = view.rules().zone(zone.kind()).ok().filter(|kind| !kind.is_helper()) else { continue };
            if kind.blocks_sight() {
                wanted.extend(zone.tiles().iter().map(|tile| (*tile, CLOUD.to_owned())));
            } else if let Some(look) = kind.look() {
                // One model marks a zone, and particles fill it.
                let is_model = *self.is_model.entry(look.into()).or_insert_with(|| projectile(assets, look).is_some());
                let is_alone = is_model && zone.covers(zone.centre());
                let tiles = zone.tiles().iter().filter(|tile| !is_alone || **tile == zone.centre());
                wanted.extend(tiles.map(|tile| (*tile, look.to_owned())));
            }
        }
        let is_due = |dressing: &mut Dressing| {
            dressing.left -= seconds;
            dressing.left < 0.0
        };
        let gone: Vec<_> = self.zones.extract_if(.., |key, dressing| is_due(dressing) || !wanted.remove(key)).collect();
        for node in gone.into_iter().filter_map(|(_, dressing)| dressing.node) {
            self.fade(&mut scene.graph, node, true);
        }
        for (tile, look) in wanted {
            let dressing = self.dress(assets, scene, tile, &look);
            self.zones.insert((tile, look), dressing);
        }
    }

    fn dress(&mut self, assets: &Assets, scene: &mut Scene, tile: Tile, look: &str) -> Dressing {
        let is_model = self.is_model.get(look) == Some(&true);
        let model = if is_model { projectile(assets, look) } else { prefab(assets, look) };
        let Some(model) = model else { return Dressing { node: None, left: f32::INFINITY } };
        let (node, mut dies_down) = (self.add(scene, &model, space::centre(tile), Rotation::identity()), false);
        if is_model {
            scene.graph[node].local_transform_mut().set_scale(Vec3::repeat(MARKER_SCALE));
        }
        for_each_system(&mut scene.graph, node, |system| {
            dies_down |= system.emitters.iter().any(|emitter| !emitter.is_particles_resurrects());
        });
        if !dies_down {
            return Dressing { node: Some(node), left: f32::INFINITY };
        }
        self.fade(&mut scene.graph, node, false);
        // Tiles would otherwise flare in step.
        Dressing { node: None, left: RENEWAL * (0.75 + 0.5 * space::variety(tile, 32)) }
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
