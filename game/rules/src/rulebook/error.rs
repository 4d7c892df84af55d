use crate::InputError;

/// A fault in a rule table or a plugin, which the message names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{culprit}: {place}{cause}")]
pub struct RulebookError {
    culprit: String,
    /// Where in the culprit; empty, or ending in a colon and a space.
    place: String,
    cause: String,
}

impl RulebookError {
    /// The same, within a table of the culprit.
    pub(super) fn in_table(self, table: &str) -> Self {
        Self { place: format!("{}[{table}]: ", self.place), ..self }
    }

    pub(super) fn cause(&self) -> &str {
        &self.cause
    }
}

pub(super) fn blame(culprit: &str, cause: impl ToString) -> RulebookError {
    RulebookError { culprit: culprit.into(), place: String::new(), cause: cause.to_string().trim_end().into() }
}

pub(super) fn blame_input(culprit: &str, place: &str, error: InputError) -> RulebookError {
    let line = error.line().map(|line| format!("line {line}: ")).unwrap_or_default();
    RulebookError { place: format!("{place}{line}"), ..blame(culprit, error.cause()) }
}
