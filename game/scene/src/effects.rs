//! What flies, flashes and drifts: projectiles, particles and the clouds of zones.

use super::{Workshop, bursts, flight::Flight};
use crate::{
    assets::Assets,
    render::Finish,
    space::{self, Rotation, Vec3, variety},
};
use bocage_rules::{Tile, View};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::node::Node,
};
use std::{collections::BTreeMap, f32::consts::TAU};

const PUFFS_A_TILE: u32 = 3;

struct Particle {
    node: Handle<Node>,
    at: Vec3,
    velocity: Vec3,
    spray: &'static bursts::Spray,
    size: f32,
    /// From 0 to 1.
    age: f32,
}

struct Projectile {
    node: Handle<Node>,
    flight: Flight,
    /// A model leaves a trail; a tracer does not.
    is_model: bool,
    seconds: f32,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    particles: Vec<Particle>,
    projectiles: Vec<Projectile>,
    /// The puffs on each tile of a zone that blocks sight, and how far each has swollen.
    clouds: BTreeMap<(Tile, u32), (Handle<Node>, f32)>,
    clock: f32,
    spawned: u32,
}

impl Effects {
    pub fn burst(&mut self, shop: &mut Workshop, name: &str, at: Vec3, facing: Vec3) {
        for spray in
            bursts::named(name).unwrap_or(bursts::NEUTRAL).iter().flat_map(|spray| (0..spray.count).map(move |_| spray))
        {
            self.spawned = self.spawned.wrapping_add(1);
            let [turn, out, up, size] = [0, 1, 2, 3].map(|salt| variety(Tile::new(salt, 0), self.spawned));
            let velocity = space::yaw(turn * TAU) * Vec3::new(spray.spread * out, spray.rise * (0.4 + 0.6 * up), 0.0);
            let (at, size) = (at + space::up(spray.height) + facing * spray.ahead, spray.size * (0.6 + 0.4 * size));
            self.particles.extend(puff(shop, spray.finish).map(|node| Particle {
                node,
                at,
                velocity,
                spray,
                size,
                age: 0.0,
            }));
        }
    }

    /// Launches a plugin's model, one of the game's or else a tracer, and says how long it flies.
    pub fn launch(&mut self, shop: &mut Workshop, model: &str, flight: Flight) -> f32 {
        let model = projectile(shop.assets, model);
        let (node, speed) = match &model {
            Some(model) => (Some(instance(shop, model, Finish::Plain)), 24.0),
            None => (puff(shop, Finish::Glowing([255, 226, 130])), 55.0),
        };
        let seconds = if flight.is_arc() { 0.5 + flight.length() / 24.0 } else { 0.08 + flight.length() / speed };
        self.projectiles.extend(node.map(|node| Projectile {
            node,
            flight,
            is_model: model.is_some(),
            seconds,
            age: 0.0,
        }));
        seconds
    }

    pub fn update(&mut self, shop: &mut Workshop, view: &View, seconds: f32) {
        self.clock = (self.clock + seconds) % (100.0 * TAU);
        self.fly(shop, seconds);
        self.drift(shop, seconds);
        self.billow(shop, view, seconds);
    }

    fn fly(&mut self, shop: &mut Workshop, seconds: f32) {
        for mut shot in std::mem::take(&mut self.projectiles) {
            shot.age += seconds / shot.seconds;
            if shot.age >= 1.0 {
                shop.scene.graph.remove_node(shot.node);
                continue;
            }
            let at = shot.flight.at(shot.age);
            let rotation =
                Rotation::face_towards(&(shot.flight.at(shot.age + 0.01) - at + Vec3::x() * 1e-5), &Vec3::y());
            let scale = if shot.is_model { Vec3::repeat(1.5) } else { Vec3::new(0.07, 0.07, 1.2) };
            shop.scene.graph[shot.node].local_transform_mut().set_position(at).set_rotation(rotation).set_scale(scale);
            if shot.is_model && !shot.flight.is_arc() {
                self.burst(shop, "wisps", at, Vec3::zeros());
            }
            self.projectiles.push(shot);
        }
    }

    fn drift(&mut self, shop: &mut Workshop, seconds: f32) {
        self.particles.retain_mut(|particle| {
            if particle.age >= 1.0 {
                shop.scene.graph.remove_node(particle.node);
                return false;
            }
            particle.age = (particle.age + seconds / particle.spray.seconds).min(1.0);
            particle.velocity.y -= particle.spray.gravity * seconds;
            particle.at += particle.velocity * seconds;
            // It swells quickly and dwindles slowly.
            let size = particle.size * (particle.age * 6.0 + 0.3).min(1.0) * (1.0 - particle.age.powi(2)).max(0.01);
            shop.scene.graph[particle.node]
                .local_transform_mut()
                .set_position(particle.at)
                .set_scale(Vec3::repeat(size));
            true
        });
    }

    fn billow(&mut self, shop: &mut Workshop, view: &View, seconds: f32) {
        let clouds =
            view.zones().iter().filter(|zone| view.rules().zone(zone.kind()).is_ok_and(|kind| kind.blocks_sight()));
        let tiles: Vec<Tile> = clouds.flat_map(|zone| zone.tiles()).copied().collect();
        for key in tiles.iter().flat_map(|tile| (0..PUFFS_A_TILE).map(|index| (*tile, index))) {
            if !self.clouds.contains_key(&key) {
                let grey = 232 + 10 * key.1 as u8;
                self.clouds.extend(
                    puff(shop, Finish::Glowing([grey - 22, grey - 20, grey - 16])).map(|node| (key, (node, 0.0))),
                );
            }
        }
        self.clouds.retain(|(tile, index), (node, swell)| {
            let lasts = tiles.contains(tile);
            *swell = (*swell + if lasts { seconds } else { -seconds } * 1.6).clamp(0.01, 1.0);
            let phase = self.clock * 0.5 + variety(*tile, *index) * TAU;
            let offset = Vec3::new(phase.cos() * 0.55, 0.5 + *index as f32 * 0.6, phase.sin() * 0.55);
            let size = *swell * (1.05 - *index as f32 * 0.17 + (phase * 2.0).sin() * 0.08);
            let transform = shop.scene.graph[*node].local_transform_mut();
            transform
                .set_position(space::centre(*tile) + offset)
                .set_rotation(space::yaw(phase))
                .set_scale(Vec3::repeat(size));
            let stays = lasts || *swell > 0.01;
            if !stays {
                shop.scene.graph.remove_node(*node);
            }
            stays
        });
    }
}

/// A plugin's model of this name, or else the game's.
pub fn projectile(assets: &Assets, name: &str) -> Option<ModelResource> {
    assets.load_brought(&format!("{name}.glb")).or_else(|| assets.load(&format!("models/effects/{name}.glb")))
}

fn puff(shop: &mut Workshop, finish: Finish) -> Option<Handle<Node>> {
    let model = shop.assets.load::<Model>("models/effects/puff.glb")?;
    Some(instance(shop, &model, finish))
}

fn instance(shop: &mut Workshop, model: &ModelResource, finish: Finish) -> Handle<Node> {
    let node = model.instantiate(shop.scene);
    shop.materials.apply(&mut shop.scene.graph, node, finish);
    node
}
