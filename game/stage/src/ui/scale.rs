//! How large the interface is.

use crate::space::Vec2;

/// Pixels to a unit of the interface. It follows the display's density and the player's wish, but
/// is never too small to read on a large window, nor so large that the HUD would not fit.
pub fn interface_scale(pixels: Vec2, density: f32, percent: u32) -> f32 {
    let fits = (pixels.x / 1280.0).min(pixels.y / 720.0);
    (density.max(fits * 0.8).max(1.0) * percent as f32 / 100.0).min(fits).max(0.1)
}

#[cfg(test)]
#[test]
fn the_interface_follows_density_and_always_fits() {
    assert_eq!(interface_scale(Vec2::new(1280.0, 720.0), 2.0, 200), 1.0);
    assert_eq!(interface_scale(Vec2::new(2560.0, 1440.0), 2.0, 100), 2.0);
    assert_eq!(interface_scale(Vec2::new(3840.0, 2160.0), 1.0, 100), 2.4);
    assert_eq!(interface_scale(Vec2::new(3840.0, 2160.0), 2.0, 200), 3.0);
}
