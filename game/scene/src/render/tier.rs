//! The two ways of drawing a scene, and how Fyrox is set up for each.

use super::masks;
use crate::camera::{FAR, FIELD_OF_VIEW, NEAR};
use fyrox::{
    renderer::QualitySettings,
    scene::{
        camera::{Camera, Exposure, PerspectiveProjection, Projection},
        collider::BitMask,
    },
};

/// Fyrox's "HDR" frame stops at 1, so the scene is lit dimly and brightened here, which leaves room for flames to bloom.
const EXPOSURE: f32 = 1.6;
const BLOOM_FROM: f32 = 0.72;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tier {
    /// One quick pass, with baked shadows, for software renderers and weak machines.
    #[default]
    Plain,
    /// Fyrox's own pipeline.
    Lit,
}

impl Tier {
    pub fn quality(self) -> QualitySettings {
        let mut quality = if self == Self::Lit { QualitySettings::high() } else { QualitySettings::low() };
        quality.csm_settings.enabled = self == Self::Lit;
        // Fyrox's own distances suit a camera at eye level.
        (quality.point_shadows_distance, quality.spot_shadows_distance) = (FAR / 2.0, FAR / 2.0);
        (quality.ssao_radius, quality.hdr_settings.bloom_settings.threshold) = (0.9, BLOOM_FROM);
        quality
    }

    /// In `plain` Fyrox's own camera sees nothing, since the game's pass draws the scene.
    pub fn set_up(self, camera: &mut Camera) {
        let (z_far, mask) = match self {
            Self::Lit => (FAR, masks::LIT),
            Self::Plain => (NEAR * 1.01, BitMask::none()),
        };
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            z_near: NEAR,
            z_far,
        }));
        camera.set_exposure(Exposure::Manual(EXPOSURE));
        camera.render_mask.set_value_silent(mask);
    }
}
