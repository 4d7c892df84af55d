//! The interface is described afresh each frame, on a [`Painter`], and one Fyrox widget draws it.

mod board;
mod painter;
mod scale;
mod system_fonts;
mod text;
pub mod theme;

pub use board::Board;
pub use painter::{Area, Icon, Painter, area};
pub use scale::interface_scale;
pub use text::{Face, Style};
