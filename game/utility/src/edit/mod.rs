//! What a brain editor needs, with no window: changes that keep a file's comments and order,
//! undo, safe saving, templates, and help with curves.
//!
//! ```
//! use bocage_utility::edit::{Draft, List, Place};
//!
//! let mut draft: Draft = "version = 1\n\n[[option]]\nname = 'rest'\nweight = 1 # seldom\n".parse()?;
//! draft.set(Place::In(List::Options, 0), &["weight"], 0.25)?;
//! assert!(draft.to_string().ends_with("weight = 0.25 # seldom\n"));
//! # Ok::<(), bocage_utility::Error>(())
//! ```

mod chooser;
mod document;
mod draft;
mod folder;
mod handles;
mod lists;
mod locate;
mod references;
mod rows;
mod template;
mod tree;
mod value;
mod what_if;

pub use chooser::{Fastest, Trend, suggest_curves};
pub use document::Document;
pub use draft::{Draft, List, Place};
pub use folder::Folder;
pub use value::Value;
pub use what_if::WhatIf;

/// Takes whatever keys a game has added.
type AnyKeys = serde::de::IgnoredAny;
