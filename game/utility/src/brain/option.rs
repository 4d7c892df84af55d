use crate::{Combine, NoKeys};

/// Something that a brain can choose to do. `O` holds the game's own keys.
#[derive(Debug, Clone, PartialEq)]
pub struct BrainOption<O = NoKeys> {
    pub(crate) name: String,
    pub(crate) considerations: Vec<usize>,
    pub(crate) combine: Combine,
    pub(crate) base: f64,
    pub(crate) weight: f64,
    pub(crate) rank: i32,
    pub(crate) behaviour: String,
    pub(crate) interruptible: bool,
    pub(crate) cooldown: f64,
    pub(crate) line: usize,
    pub(crate) keys: O,
}

impl<O> BrainOption<O> {
    /// Its name, unique in the brain.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Indices into [`Brain::considerations`](crate::Brain::considerations), in reading order.
    pub fn considerations(&self) -> &[usize] {
        &self.considerations
    }

    /// How its considerations make one number.
    pub fn combine(&self) -> Combine {
        self.combine
    }

    /// The constant term of a sum.
    pub fn base(&self) -> f64 {
        self.base
    }

    /// Multiplies the combined considerations.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// Under dual utility, a higher rank beats any score.
    pub fn rank(&self) -> i32 {
        self.rank
    }

    /// The name of the behaviour that an agent runs for it; its own name by default.
    pub fn behaviour(&self) -> &str {
        &self.behaviour
    }

    /// Seconds after it ends before an agent may choose it again.
    pub fn cooldown(&self) -> f64 {
        self.cooldown
    }

    /// The line where it starts, for the game's own messages.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The game's own keys on this option.
    pub fn keys(&self) -> &O {
        &self.keys
    }
}
