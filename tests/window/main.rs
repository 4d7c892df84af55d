//! The real game and the real editor, in real windows. They are driven through X11.
#![cfg(target_os = "linux")]

mod editor;
mod game;
mod monkey;
mod scene;

const GAME: &str = env!("CARGO_BIN_EXE_bocage-under-test");

// Levels that are read in this process need the plugins of their rule set.
use bocage as _;
