//! The field manual, made from a rulebook, and the fixed places of its actions on the action bar.

mod article;
mod bar;
mod sheet;
mod topic;

pub use article::{Article, Manual};
pub use bar::{ActionBar, Place};
pub use topic::{Chapter, MARKS, Topic};
