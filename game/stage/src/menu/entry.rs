//! A row that sums something up in a few lines and opens it. It may have a picture, and a switch on its right.

use crate::{
    intent::{Dial, Intent},
    space::Vec2,
    ui::{Area, Painter, Picture, area, theme},
};
use fyrox::core::color::Color;

const TITLE: f32 = 32.0;
const LINE: f32 = 21.0;
const PICTURE: f32 = 52.0;

pub struct Entry {
    pub picture: Option<Picture>,
    pub title: String,
    pub lines: Vec<(String, Color)>,
    pub switch: Option<Switch>,
    pub intent: Intent,
}

pub struct Switch {
    pub value: String,
    pub is_lit: bool,
    /// What it, left and right change.
    pub dial: Dial,
    pub width: f32,
}

impl Entry {
    pub(super) fn height(&self) -> f32 {
        TITLE + LINE * self.lines.len().max(1) as f32 + 7.0
    }

    pub(super) fn draw(&self, painter: &mut Painter, place: Area) {
        let left = if self.picture.is_some() { PICTURE + 16.0 } else { 14.0 };
        let right = self.switch.as_ref().map_or(14.0, |switch| switch.width + 28.0);
        let line = |y, height| area(place.x() + left, place.y() + y, place.w() - left - right, height);
        let ink = if self.switch.as_ref().is_none_or(|switch| switch.is_lit) { theme::PAPER } else { theme::FADED };
        let middle = Vec2::new(place.x() + 4.0 + PICTURE / 2.0, place.center().y);
        self.picture.iter().for_each(|picture| painter.picture(picture, middle, PICTURE));
        painter.excerpt(&self.title, theme::HEADING.colour(ink), line(2.0, TITLE));
        for (index, (text, colour)) in self.lines.iter().enumerate() {
            painter.excerpt(text, theme::SMALL.colour(*colour), line(TITLE + LINE * index as f32, LINE));
        }

        let Some(Switch { value, is_lit, dial, width }) = &self.switch else { return };
        let switch = area(place.x() + place.w() - width - 14.0, place.y() + 13.0, *width, 34.0);
        let hovered = painter.hot(switch, Some(Intent::Adjust(*dial, 1)));
        painter.fill(switch, if *is_lit { theme::BRASS } else { theme::PANEL });
        painter.frame(switch, if hovered { 2.0 } else { 1.0 }, if hovered { theme::PAPER } else { theme::GREYED });
        let style = theme::HEADING.size(20.0).centred().colour(if *is_lit { theme::INK } else { theme::FADED });
        painter.text(&format!("‹  {value}  ›"), style, switch.deflate(4.0, 0.0));
    }
}
