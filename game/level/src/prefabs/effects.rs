//! Builds the particles, lights, sounds and animations of `assets/source/effects.toml` as Fyrox's own nodes.

use crate::{assets::Assets, space::Vec3};
use fyrox::{
    core::{
        algebra::Matrix4,
        color::Color,
        color_gradient::{ColorGradient, GradientPoint},
        math::curve::{Curve, CurveKey, CurveKeyKind},
        pool::Handle,
    },
    generic_animation::{
        container::{TrackDataContainer, TrackValueKind},
        track::{Track, TrackBinding},
        value::{ValueBinding, ValueType},
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    resource::texture::Texture,
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayerBuilder},
        base::BaseBuilder,
        graph::Graph,
        light::{BaseLightBuilder, point::PointLightBuilder},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::Node,
        particle_system::{
            CoordinateSystem, ParticleSystemBuilder,
            emitter::{base::BaseEmitterBuilder, cuboid::CuboidEmitterBuilder},
        },
        sound::{SoundBuilder, Status},
        transform::TransformBuilder,
    },
};
use serde::Deserialize;
use std::{collections::BTreeMap, f32::consts::TAU, ops::Range};

const RECIPES: &str = include_str!("../../../../assets/source/effects.toml");
/// Fyrox counts a particle's velocity in metres an update.
const UPDATES_A_SECOND: f32 = 60.0;
/// The rate of an emitter that sends all its particles at once.
const AT_ONCE: u32 = 6_000;

/// The keys are explained in the recipes' file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub model: Option<String>,
    particles: Vec<Particles>,
    light: Option<Light>,
    glow: Option<Glow>,
    sound: Option<String>,
    spin: Option<Spin>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Particles {
    name: String,
    count: Option<u32>,
    rate: Option<u32>,
    colours: Vec<[u8; 4]>,
    at: [f32; 3],
    within: [f32; 3],
    size: f32,
    end_size: f32,
    velocity: [f32; 3],
    spread: [f32; 3],
    gravity: f32,
    seconds: f32,
    trails: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Light {
    at: [f32; 3],
    colour: [u8; 3],
    radius: f32,
    intensities: Vec<f32>,
    seconds: Option<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Glow {
    at: [f32; 3],
    radii: [f32; 3],
    colour: [u8; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spin {
    node: String,
    seconds: f32,
}

/// By the prefab's name, with its folder under `prefabs`.
pub fn recipes() -> Result<BTreeMap<String, Effect>, String> {
    toml::from_str(RECIPES).map_err(|error| error.to_string())
}

fn placed(name: &str, at: [f32; 3]) -> BaseBuilder {
    BaseBuilder::new()
        .with_name(name)
        .with_local_transform(TransformBuilder::new().with_local_position(at.into()).build())
}

impl Effect {
    /// Adds its nodes under a graph's root. A light that `fades` runs through its intensities once.
    pub fn build(&self, assets: &Assets, graph: &mut Graph, fades: bool) -> Result<(), String> {
        let texture = |name: &str| assets.load::<Texture>(name).ok_or_else(|| format!("there is no {name}"));
        let mut clips = AnimationContainer::new();
        for particles in &self.particles {
            let mut material = Material::standard_particle_system();
            material.bind("diffuseTexture", texture("models/effects/puff.png")?);
            particles.builder().with_material(MaterialResource::new_embedded(material)).build(graph);
        }
        if let Some(Light { at, colour: [r, g, b], radius, intensities, seconds }) = &self.light {
            let light =
                BaseLightBuilder::new(placed("Light", *at).with_cast_shadows(false)).with_scatter_enabled(false);
            let light =
                light.with_color(Color::opaque(*r, *g, *b)).with_intensity(intensities.first().copied().unwrap_or(1.0));
            let node = PointLightBuilder::new(light).with_radius(*radius).build(graph).to_base();
            if let Some(seconds) = seconds {
                let binding =
                    ValueBinding::Property { name: "base_light.intensity".into(), value_type: ValueType::F32 };
                let mut track = Track::new(TrackDataContainer::new(TrackValueKind::Real), binding);
                track.data_container_mut().curves_mut()[0] = curve(intensities, *seconds);
                clips.add(clip("flicker", node, track, *seconds, !fades));
            }
        }
        if let Some(Glow { at, radii, colour: [r, g, b] }) = self.glow {
            let mut material = Material::standard();
            material.bind("emissionTexture", texture("models/effects/white.png")?);
            material.set_property("diffuseColor", Color::opaque(r, g, b));
            let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(SurfaceData::make_sphere(
                6,
                4,
                1.0,
                &Matrix4::identity(),
            )))
            .with_material(MaterialResource::new_embedded(material));
            let node = MeshBuilder::new(placed("Glow", at)).with_surfaces(vec![surface.build()]).build(graph);
            graph[node].local_transform_mut().set_scale(Vec3::from(radii));
        }
        if let Some(name) = &self.sound {
            let buffer = assets
                .load(&format!("sounds/places/{name}.ogg"))
                .ok_or_else(|| format!("there is no sound `{name}`"))?;
            let sound = SoundBuilder::new(placed("Sound", [0.0; 3])).with_buffer(Some(buffer)).with_looping(true);
            sound.with_status(Status::Playing).with_radius(12.0).with_rolloff_factor(3.0).build(graph);
        }
        if let Some(Spin { node, seconds }) = &self.spin {
            let (node, _) = graph.find_by_name_from_root(node).ok_or_else(|| format!("the model has no `{node}`"))?;
            let mut track = Track::new_rotation();
            track.data_container_mut().curves_mut()[2] = curve(&[0.0, TAU], *seconds);
            clips.add(clip("turn", node, track, *seconds, true));
        }
        if clips.alive_count() > 0 {
            AnimationPlayerBuilder::new(BaseBuilder::new().with_name("Animations")).with_animations(clips).build(graph);
        }
        Ok(())
    }
}

impl Particles {
    fn builder(&self) -> ParticleSystemBuilder {
        // Fyrox panics on an empty range.
        let about = |middle: f32, spread: f32| -> Range<f32> { middle - spread..middle + spread + 1e-5 };
        let [x, y, z] =
            [0, 1, 2].map(|axis| about(self.velocity[axis] / UPDATES_A_SECOND, self.spread[axis] / UPDATES_A_SECOND));
        let mut emitter = BaseEmitterBuilder::new()
            .with_spawn_rate(self.rate.unwrap_or(AT_ONCE))
            .with_lifetime_range(about(self.seconds * 0.85, self.seconds * 0.15))
            .with_size_range(about(self.size * 0.8, self.size * 0.2))
            .with_size_modifier_range(about((self.end_size - self.size) / self.seconds, 0.0))
            .with_rotation_speed_range(about(0.0, 0.9))
            .with_x_velocity_range(x)
            .with_y_velocity_range(y)
            .with_z_velocity_range(z);
        if let Some(count) = self.count {
            emitter = emitter.with_max_particles(count).resurrect_particles(false);
        }
        let [width, height, depth] = self.within.map(|metres| metres.max(0.01));
        let emitter = CuboidEmitterBuilder::new(emitter).with_width(width).with_height(height).with_depth(depth);
        let mut colours = ColorGradient::new();
        for (index, [r, g, b, a]) in self.colours.iter().copied().enumerate() {
            let share = index as f32 / (self.colours.len() - 1).max(1) as f32;
            colours.add_point(GradientPoint::new(share, Color::from_rgba(r, g, b, a)));
        }
        ParticleSystemBuilder::new(placed(&self.name, self.at))
            .with_emitters(vec![emitter.build()])
            .with_acceleration(-Vec3::y() * self.gravity)
            .with_color_over_lifetime_gradient(colours)
            .with_coordinate_system(if self.trails { CoordinateSystem::World } else { CoordinateSystem::Local })
            .with_visible_distance(250.0)
    }
}

/// Straight lines through values that are evenly spread over some seconds.
fn curve(values: &[f32], seconds: f32) -> Curve {
    let at = |index: usize| seconds * index as f32 / (values.len() - 1).max(1) as f32;
    Curve::from(Vec::from_iter(
        values.iter().enumerate().map(|(index, value)| CurveKey::new(at(index), *value, CurveKeyKind::Linear)),
    ))
}

fn clip(name: &str, node: Handle<Node>, track: Track, seconds: f32, loops: bool) -> Animation {
    let mut clip = Animation::default();
    clip.set_name(name);
    clip.add_track_with_binding(TrackBinding::new(node), track);
    clip.set_time_slice(0.0..seconds);
    clip.set_loop(loops).set_enabled(true);
    clip
}
