//! A row that sums something up in a few lines, opens it, and has a switch on its right.

use crate::{
    intent::{Dial, Intent},
    ui::{Area, Painter, area, theme},
};

const TITLE: f32 = 32.0;
const LINE: f32 = 21.0;
const SWITCH: f32 = 130.0;

pub struct Entry {
    pub title: String,
    pub summary: String,
    pub warning: Option<String>,
    /// What the switch says.
    pub value: String,
    pub is_lit: bool,
    /// What the switch, left and right change.
    pub dial: Dial,
    pub intent: Intent,
}

impl Entry {
    pub(super) fn height(&self) -> f32 {
        TITLE + LINE * if self.warning.is_some() { 2.0 } else { 1.0 } + 7.0
    }

    pub(super) fn draw(&self, painter: &mut Painter, place: Area) {
        let line = |y, height| area(place.x() + 14.0, place.y() + y, place.w() - SWITCH - 42.0, height);
        let ink = if self.is_lit { theme::PAPER } else { theme::FADED };
        painter.excerpt(&self.title, theme::HEADING.colour(ink), line(2.0, TITLE));
        painter.excerpt(&self.summary, theme::SMALL.colour(theme::FADED), line(TITLE, LINE));
        if let Some(warning) = &self.warning {
            painter.excerpt(warning, theme::SMALL.colour(theme::WARNING), line(TITLE + LINE, LINE));
        }

        let switch = area(place.x() + place.w() - SWITCH - 14.0, place.y() + 13.0, SWITCH, 34.0);
        let hovered = painter.hot(switch, Some(Intent::Adjust(self.dial, 1)));
        painter.fill(switch, if self.is_lit { theme::BRASS } else { theme::PANEL });
        painter.frame(switch, if hovered { 2.0 } else { 1.0 }, if hovered { theme::PAPER } else { theme::GREYED });
        let style = theme::HEADING.size(20.0).centred().colour(if self.is_lit { theme::INK } else { theme::FADED });
        painter.text(&format!("‹  {}  ›", self.value), style, switch.deflate(4.0, 0.0));
    }
}
