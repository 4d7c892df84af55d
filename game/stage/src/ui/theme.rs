//! The interface's one palette and its styles of text.

use super::{Face, Style};
use bocage_rules::ConditionInfo;
use fyrox::core::color::Color;

pub const PANEL: Color = Color::from_rgba(22, 27, 24, 226);
pub const RAISED: Color = Color::from_rgba(46, 54, 46, 240);
pub const LIT: Color = Color::from_rgba(78, 88, 68, 250);
pub const INK: Color = Color::opaque(18, 20, 18);
pub const PAPER: Color = Color::opaque(240, 234, 214);
pub const FADED: Color = Color::opaque(178, 182, 164);
pub const GREYED: Color = Color::opaque(108, 114, 104);
pub const BRASS: Color = Color::opaque(244, 196, 84);
pub const FRIEND: Color = Color::opaque(120, 200, 250);
pub const ENEMY: Color = Color::opaque(250, 108, 88);
/// For small text, which must also read on a row that is lit.
pub const WARNING: Color = Color::opaque(255, 164, 140);
pub const NOTICED: Color = Color::opaque(255, 128, 200);
pub const GOOD: Color = Color::opaque(146, 226, 132);

pub const SMALL: Style = Style::new(Face::Body, 15.0);
pub const BODY: Style = Style::new(Face::Body, 17.0);
pub const LABEL: Style = Style::new(Face::Label, 17.0);
pub const HEADING: Style = Style::new(Face::Label, 22.0);
pub const TITLE: Style = Style::new(Face::Stencil, 34.0);

/// The colour that a status, a perk or a zone asks for, or else one by whether it helps or harms.
pub fn of(condition: &ConditionInfo) -> Color {
    match condition.colour() {
        Some([red, green, blue]) => Color::opaque(red, green, blue),
        None if condition.blocks_sight() => PAPER,
        None if condition.worth() < 0.0 => ENEMY,
        None if condition.worth() > 0.0 && condition.kind() == "zone" => GOOD,
        None => BRASS,
    }
}

pub const fn sheer(colour: Color, alpha: u8) -> Color {
    Color::from_rgba(colour.r, colour.g, colour.b, alpha)
}
