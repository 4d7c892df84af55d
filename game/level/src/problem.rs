//! Something to tell a designer about a node.

use fyrox::{core::pool::Handle, scene::node::Node};

/// A fault that keeps a level from being played, or a warning.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The node at fault, if it is still there.
    pub node: Handle<Node>,
    /// What is wrong, in English.
    pub text: String,
}

impl Problem {
    /// A fault of a node.
    pub fn new(node: Handle<Node>, text: String) -> Self {
        Self { node, text }
    }

    pub(super) fn lost_script(node: Handle<Node>, name: &str) -> Self {
        Self::new(node, format!("`{name}` has lost a script"))
    }
}
