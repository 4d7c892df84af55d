/// Why an agent left an option.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Its behaviour finished.
    Finished,
    /// The agent chose otherwise, or was stopped.
    Interrupted,
}

/// One past run of an option. Times are in seconds on the agent's clock.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Episode {
    pub(super) option: usize,
    pub(super) started: f64,
    pub(super) ended: f64,
    pub(super) ending: Ending,
}

impl Episode {
    /// The index of the option in the brain.
    pub fn option(&self) -> usize {
        self.option
    }

    /// When it was entered.
    pub fn started(&self) -> f64 {
        self.started
    }

    /// When it was left.
    pub fn ended(&self) -> f64 {
        self.ended
    }

    /// Why it was left.
    pub fn ending(&self) -> Ending {
        self.ending
    }
}
