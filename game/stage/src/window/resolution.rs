//! How many pixels the 3D scene is drawn with, and how large the interface is.

use crate::space::Vec2;

/// The scales that the automatic setting moves between, and the slowest frame, in seconds, that each may take.
const RUNGS: [(f32, f32); 4] = [(0.5, f32::INFINITY), (0.75, 0.1), (1.0, 0.07), (1.5, 0.022)];
const FRAMES_JUDGED: usize = 9;

/// Finds a render scale from how long frames take, since the engine does not say what draws them.
/// A software renderer ends up low, and a graphics card above 1, which smooths edges.
pub struct AutoScale {
    rung: usize,
    /// The highest rung that has not proved too slow.
    ceiling: usize,
    frames: Vec<f32>,
}

impl Default for AutoScale {
    fn default() -> Self {
        Self { rung: 2, ceiling: RUNGS.len() - 1, frames: Vec::new() }
    }
}

impl AutoScale {
    pub fn scale(&self) -> f32 {
        RUNGS[self.rung].0
    }

    pub fn note_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        // The median ignores the odd slow frame, such as one that loads a model.
        self.frames.sort_by(f32::total_cmp);
        let usual = std::mem::take(&mut self.frames)[FRAMES_JUDGED / 2];
        if usual > RUNGS[self.rung].1 {
            self.rung -= 1;
            self.ceiling = self.rung;
        } else if self.rung < self.ceiling && usual < RUNGS[self.rung + 1].1 * 0.85 {
            self.rung += 1;
        }
    }
}

/// Pixels to a unit of the interface. It follows the display's density and the player's wish, but
/// is never too small to read on a large window, nor so large that the HUD would not fit.
pub fn interface_scale(pixels: Vec2, density: f32, percent: u32) -> f32 {
    let fits = (pixels.x / 1280.0).min(pixels.y / 720.0);
    (density.max(fits * 0.8).max(1.0) * percent as f32 / 100.0).min(fits).max(0.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(frame_time: impl Fn(f32) -> f32) -> f32 {
        let mut auto = AutoScale::default();
        (0..100).for_each(|_| auto.note_frame(frame_time(auto.scale())));
        auto.scale()
    }

    #[test]
    fn the_scale_settles_where_frames_are_quick_enough() {
        assert_eq!(settled(|scale| 0.05 + 0.2 * scale * scale), 0.5);
        assert_eq!(settled(|_| 0.0167), 1.5);
        assert_eq!(settled(|scale| 0.0167 * scale * scale), 1.0);
    }

    #[test]
    fn the_interface_follows_density_and_always_fits() {
        assert_eq!(interface_scale(Vec2::new(1280.0, 720.0), 2.0, 200), 1.0);
        assert_eq!(interface_scale(Vec2::new(2560.0, 1440.0), 2.0, 100), 2.0);
        assert_eq!(interface_scale(Vec2::new(3840.0, 2160.0), 1.0, 100), 2.4);
        assert_eq!(interface_scale(Vec2::new(3840.0, 2160.0), 2.0, 200), 3.0);
    }
}
