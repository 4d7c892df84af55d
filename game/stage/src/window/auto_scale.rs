//! How many pixels the 3D scene is drawn with, when the player leaves that to the game.

/// The scales, and the slowest frame, in seconds, that each may take. None is above 1: the renderer keeps
/// a dozen targets of the picture's size, so half as much again each way would cost hundreds of megabytes.
const RUNGS: [(f32, f32); 3] = [(0.5, f32::INFINITY), (0.75, 0.1), (1.0, 0.07)];
/// The share of a rung's slowest frame that the frames below it must be within, to go up.
const HEADROOM: f32 = 0.85;
const FRAMES_JUDGED: usize = 9;
/// The seconds until a rung that proved too slow is tried again, at first and at most.
const RETRY: (f32, f32) = (30.0, 480.0);

/// Finds a render scale from how long frames take, since the engine does not say what draws them.
pub struct AutoScale {
    rung: usize,
    frames: Vec<f32>,
    /// The seconds of frames until the next rung up may be tried, and how long the wait after a failure will be.
    wait: f32,
    next_wait: f32,
}

impl Default for AutoScale {
    fn default() -> Self {
        Self { rung: RUNGS.len() - 1, frames: Vec::new(), wait: 0.0, next_wait: RETRY.0 }
    }
}

impl AutoScale {
    pub fn scale(&self) -> f32 {
        RUNGS[self.rung].0
    }

    pub fn note_frame(&mut self, seconds: f32) {
        self.wait -= seconds;
        self.frames.push(seconds);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        // The median ignores the odd slow frame, such as one that loads a model.
        self.frames.sort_by(f32::total_cmp);
        let usual = std::mem::take(&mut self.frames)[FRAMES_JUDGED / 2];
        if usual > RUNGS[self.rung].1 {
            self.rung -= 1;
            (self.wait, self.next_wait) = (self.next_wait, (2.0 * self.next_wait).min(RETRY.1));
        } else if let Some((scale, slowest)) = RUNGS.get(self.rung + 1) {
            // A frame's cost grows no faster than its pixels do, so a rung that passes by that measure needs no wait.
            let at_worst = usual * (scale / self.scale()).powi(2);
            self.rung += usize::from(if self.wait > 0.0 { at_worst } else { usual } < slowest * HEADROOM);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scale of each of so many frames.
    fn run(auto: &mut AutoScale, frames: usize, frame_time: impl Fn(f32) -> f32) -> Vec<f32> {
        let mut frame = |_| {
            auto.note_frame(frame_time(auto.scale()));
            auto.scale()
        };
        (0..frames).map(&mut frame).collect()
    }

    #[test]
    fn the_scale_settles_where_frames_are_quick_enough_and_never_above_the_window() {
        let settled = |frame_time: fn(f32) -> f32| run(&mut AutoScale::default(), 100, frame_time)[99];
        assert_eq!(settled(|scale| 0.05 + 0.2 * scale * scale), 0.5);
        assert_eq!(settled(|scale| 0.02 + 0.08 * scale * scale), 0.75);
        assert_eq!(settled(|_| 0.004), 1.0);
    }

    #[test]
    fn it_rises_again_after_a_slow_spell() {
        for (frame_time, frames) in [(1.0 / 60.0, 30), (0.05, 1300)] {
            let mut auto = AutoScale::default();
            assert_eq!(run(&mut auto, 27, |_| 0.5).last(), Some(&0.5));
            assert_eq!(run(&mut auto, frames, |_| frame_time).last(), Some(&1.0));
        }
    }

    #[test]
    fn a_scale_that_stays_too_slow_is_seldom_tried() {
        let scales = run(&mut AutoScale::default(), 20_000, |scale| 0.02 + 0.16 * scale * scale);
        let tried = scales[20..].iter().filter(|scale| **scale > 0.5).count();
        assert!((FRAMES_JUDGED..=5 * FRAMES_JUDGED).contains(&tried), "{tried}");
    }
}
