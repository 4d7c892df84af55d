//! The light of each time of day, in both tiers.

use crate::space::{Rotation, Vec3};
use bocage_level::lighting::{is_stock_ambient, is_stock_sun};
use bocage_rules::TimeOfDay;
use fyrox::{
    core::color::Color,
    scene::{
        Scene,
        light::directional::{DirectionalLight, FrustumSplitOptions},
    },
};

/// A lower sun would bake shadows without end.
const LOWEST_SUN: f32 = 0.2;

/// The light as `plain` has it.
#[derive(Clone, Copy)]
pub struct Daylight {
    /// Towards the sun.
    pub sun: Vec3,
    /// What a surface that faces the sun gains.
    pub sunlight: Vec3,
    /// What a surface gains from above, and from below.
    pub sky: Vec3,
    pub bounce: Vec3,
    /// Whether the picture is then tinted: warm where the rules call it lit, and blue and dim elsewhere.
    pub is_night: bool,
}

impl Daylight {
    /// Sets a scene's sun and ambient light by the time of day, unless the designer has set them.
    pub fn fall_on(scene: &mut Scene, time: TimeOfDay) -> Self {
        let [sun, sunlight, sky, bounce] = match time {
            TimeOfDay::Dawn => [[0.72, 0.56, 0.36], [0.88, 0.64, 0.40], [0.62, 0.64, 0.78], [0.52, 0.47, 0.47]],
            TimeOfDay::Dusk => [[-0.78, 0.50, 0.30], [0.98, 0.62, 0.26], [0.62, 0.63, 0.80], [0.54, 0.48, 0.50]],
            TimeOfDay::Night => [[0.38, 0.82, 0.42], [0.40, 0.40, 0.40], [0.74, 0.74, 0.74], [0.58, 0.58, 0.58]],
            _ => [[-0.55, 0.78, 0.34], [0.60, 0.52, 0.34], [0.62, 0.68, 0.77], [0.52, 0.49, 0.44]],
        }
        .map(Vec3::from);
        let ([r, g, b], intensity, ambient) = match time {
            TimeOfDay::Dawn => ([255, 208, 152], 2.6, Color::opaque(98, 108, 142)),
            TimeOfDay::Dusk => ([255, 178, 112], 2.3, Color::opaque(88, 97, 138)),
            TimeOfDay::Night => ([245, 245, 255], 1.3, Color::opaque(122, 122, 130)),
            _ => ([255, 234, 192], 1.85, Color::opaque(102, 114, 140)),
        };
        let mut daylight = Self { sun: sun.normalize(), sunlight, sky, bounce, is_night: time == TimeOfDay::Night };

        let options = &mut scene.rendering_options;
        if is_stock_ambient(options) {
            options.ambient_lighting_color = ambient;
        } else {
            daylight.sky = options.ambient_lighting_color.as_frgb() * 1.2;
            daylight.bounce = daylight.sky * 0.8;
        }

        let suns = scene.graph.linear_iter().filter_map(|node| node.cast::<DirectionalLight>());
        let shining = suns.filter(|sun| sun.global_visibility() && sun.is_globally_enabled());
        let (stock, own): (Vec<_>, Vec<_>) = shining.partition(|sun| is_stock_sun(sun));
        if let Some(own) = own.first() {
            let (way, light) = (own.up_vector().normalize(), own.base_light_ref());
            daylight.sun = Vec3::new(way.x, way.y.max(LOWEST_SUN), way.z).normalize();
            daylight.sunlight = light.color().as_frgb() * light.intensity() * 0.3;
            return daylight;
        }
        let stock = stock.first().map(|sun| sun.handle().to_variant());
        let handle = stock.unwrap_or_else(|| bocage_level::lighting::add_sun(&mut scene.graph));
        let light = &mut scene.graph[handle];
        light.local_transform_mut().set_rotation(Rotation::rotation_between(&Vec3::y(), &sun).unwrap_or_default());
        light.base_light_mut().set_color(Color::opaque(r, g, b));
        light.base_light_mut().set_intensity(intensity);
        daylight
    }

    /// Spends a sun's three shadow maps on the ground that a camera so far from its focus sees.
    pub fn fit_shadows(sun: &mut DirectionalLight, distance: f32) {
        let far_planes = [0.92, 1.14, 1.5].map(|share| share * distance);
        sun.csm_options.get_value_mut_silent().split_options = FrustumSplitOptions::Absolute { far_planes };
    }
}
