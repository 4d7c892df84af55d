//! A battle as it is played: intents become commands, and commands become events.

mod advance;
mod hot_seat;
mod intend;
mod intent;
mod order;
mod playback;
mod replay;
mod state;
mod surprise;

pub use intent::{Intent, Reply};
pub use playback::Playback;
pub use replay::Landmark;
pub use state::{Mode, Notice, Session};
