//! The real game and the real editor, in real windows.

mod editor;
mod game;
mod monkey;
mod scene;

const GAME: &str = env!("CARGO_BIN_EXE_bocage-under-test");
