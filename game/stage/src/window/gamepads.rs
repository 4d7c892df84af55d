//! The system's gamepads, which the window's own events leave out.

use crate::input::Input;
use gilrs::Gilrs;
use std::time::Duration;

/// Where the system will not list its gamepads, the game goes on with none.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn next(&mut self) -> Option<Input> {
        self.0.as_mut()?.next_event().map(|event| Input::Pad(event.event))
    }

    /// How long the loop may sleep, since nothing wakes it for a gamepad.
    pub fn longest_wait(&self) -> Option<Duration> {
        self.0.as_ref()?.gamepads().next().map(|_| Duration::from_millis(16))
    }
}
