const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];

/// A replay's controls.
#[derive(Default)]
pub struct Playback {
    paused: bool,
    stepping: bool,
    speed: usize,
}

impl Playback {
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub(super) fn toggle_pause(&mut self) {
        self.paused ^= true;
    }

    pub(super) fn pause(&mut self) {
        (self.paused, self.stepping) = (true, false);
    }

    pub(super) fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Runs to the next command that the side could see anything of, and stops.
    pub(super) fn step(&mut self) {
        (self.paused, self.stepping) = (true, true);
    }

    pub(super) fn end_step(&mut self) {
        self.stepping = false;
    }

    pub(super) fn is_running(&self) -> bool {
        !self.paused || self.stepping
    }
}
