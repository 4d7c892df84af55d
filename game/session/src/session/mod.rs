//! A battle as it is played: intents become commands, and commands become events.

mod advance;
mod intend;
mod intent;
mod playback;
mod state;
mod surprise;

pub use intent::{Intent, Reply};
pub use playback::Playback;
pub use state::{Mode, Notice, Session};
