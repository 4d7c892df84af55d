//! The sun and the ambient light that every level starts with. In play they follow the time of day, until changed.

use crate::space::{Rotation, Vec3};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{
        EnvironmentLightingSource, Scene, SceneRenderingOptions,
        base::BaseBuilder,
        graph::Graph,
        light::{
            BaseLightBuilder,
            directional::{DirectionalLight, DirectionalLightBuilder},
        },
        transform::TransformBuilder,
    },
};

const AMBIENT: Color = Color::opaque(200, 200, 200);
const INTENSITY: f32 = 1.5;

fn sun_rotation() -> Rotation {
    Rotation::from_euler_angles(0.6, 0.0, 0.5)
}

/// A scene with that sun and ambient light, and nothing else.
pub fn stock_scene() -> Scene {
    let mut scene = Scene::new();
    light_evenly(&mut scene);
    add_sun(&mut scene.graph);
    scene
}

/// Lights a scene by a flat colour. A sky would cost a software renderer more than all the rest.
pub fn light_evenly(scene: &mut Scene) {
    scene.set_skybox(None);
    let options = &mut scene.rendering_options;
    options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    options.ambient_lighting_color = AMBIENT;
    options.clear_color = Some(Color::opaque(6, 8, 8));
}

/// Adds the sun as a new level has it.
pub fn add_sun(graph: &mut Graph) -> Handle<DirectionalLight> {
    let place =
        TransformBuilder::new().with_local_position(Vec3::new(-8.0, 4.0, -8.0)).with_local_rotation(sun_rotation());
    let base = BaseBuilder::new().with_name("Sun").with_local_transform(place.build());
    DirectionalLightBuilder::new(BaseLightBuilder::new(base).with_intensity(INTENSITY)).build(graph)
}

/// Whether a light shines as [`add_sun`] made it.
pub fn is_stock_sun(sun: &DirectionalLight) -> bool {
    let light = sun.base_light_ref();
    (light.color(), light.intensity()) == (Color::WHITE, INTENSITY)
        && sun.local_transform().rotation().angle_to(&sun_rotation()) < 0.01
}

/// Whether the ambient light is as [`light_evenly`] made it.
pub fn is_stock_ambient(options: &SceneRenderingOptions) -> bool {
    options.ambient_lighting_color == AMBIENT
}
