//! The interface is described afresh each frame, on a [`Painter`], and one Fyrox widget draws it.

mod board;
mod icons;
mod painter;
mod scale;
mod system_fonts;
mod text;
pub mod theme;

pub use board::Board;
pub use icons::Icon;
#[cfg(test)]
pub use icons::Icons;
pub use painter::{Area, Painter, area};
pub use scale::interface_scale;
pub use text::{Face, Style};
