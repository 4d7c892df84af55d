//! A unit's brain that cannot be used.

use crate::brain::BrainError;
use bocage_rules::{Message, printable};
use std::fmt;

/// A brain that is missing or faulty, and the one that plays in its place. `Display` says so in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplacedBrain {
    name: String,
    replacement: &'static str,
    cause: BrainError,
}

impl ReplacedBrain {
    pub(super) fn new(name: &str, replacement: &'static str, cause: BrainError) -> Self {
        Self { name: printable(name).into(), replacement, cause }
    }

    /// What to tell the player.
    pub fn message(&self) -> Message {
        let message = Message::new("brain-replaced").words("brain", &self.name);
        message.words("replacement", self.replacement).words("cause", &self.cause)
    }
}

impl fmt::Display for ReplacedBrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, replacement, cause } = self;
        write!(f, "the brain `{name}` cannot be used, so `{replacement}` plays in its place: {cause}")
    }
}
