//! What is installed, and what the user keeps. It holds no engine.
//!
//! This crate is a part of the game: only what `bocage-stage` re-exports from it is promised to other programs.
#![allow(missing_docs, reason = "only the game's own crates see this")]

pub mod art;
pub mod background;
mod folders;
pub mod guard;
mod home;
pub mod languages;
mod memory;
mod missions;
pub mod mods;
pub mod platform;
pub mod user;
pub mod words;

pub use folders::{entries_of, files_in, has_extension, is_folder, name_of, read_text};
pub use home::{check_root, is_installed, player_folders, refresh, root};
pub use memory::Memory;
pub use missions::{MISSIONS, NEWEST_RULES};
