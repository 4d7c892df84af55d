//! The forms of the brain window, which work on the bench.

pub use crate::forms::{Input, PlotMark, Tone, Width, bar, brief, field, label, line};

use super::bench::{Bench, refusal};
use crate::forms::{self, Model};

pub type Cell = forms::Cell<Bench>;
pub type Row = forms::Row<Bench>;

/// The inspector's rows after this one go in its second column.
pub const NEXT_COLUMN: Row = Vec::new();

impl Model for Bench {
    type Error = bocage_utility::Error;

    fn refusal(cause: String) -> Self::Error {
        refusal(cause)
    }
}
