//! Forms that are described as rows of plain cells, and shown with the engine's widgets.

mod cell;
mod drawing;
mod sheet;
mod widget;

pub use cell::*;
pub use sheet::Sheet;
