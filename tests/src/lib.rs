//! What the real-window tests share, and the measures of the game's balance.

pub mod balance;
pub mod ladder;
mod screen;

pub use screen::{Running, Screen, wait_for};
