//! The interface is described afresh each frame, on a [`Painter`], and one Fyrox widget draws it.

mod board;
mod free_space;
mod icons;
mod painter;
mod palette;
mod scale;
mod system_fonts;
mod text;
pub mod theme;

pub use board::Board;
#[cfg(test)]
pub use icons::Icons;
pub use icons::{Icon, Picture};
pub use painter::{Area, Painter, area};
pub use palette::recolour;
pub use scale::interface_scale;
pub use text::{Face, Style};
