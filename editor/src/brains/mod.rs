//! The brain window.
//!
//! `bench` holds what is being edited, `panes` describes it as rows of plain cells, and `window`
//! shows those with the engine's widgets. Only the last needs a window.

mod bench;
mod form;
mod panes;
#[cfg(test)]
mod tests;
mod window;

pub use window::{BrainWindow, restore, save, unsaved};
