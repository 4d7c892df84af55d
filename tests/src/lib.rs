//! What the real-window tests share.

mod screen;

pub use screen::{Running, Screen, wait_for};
