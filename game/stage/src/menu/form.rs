//! One look and one way of working for every menu: a list of rows, for the mouse, the keyboard or a gamepad.

use super::Row;
use crate::ui::{Painter, area, theme};

const GAP: f32 = 4.0;
pub(super) const PADDING: f32 = 24.0;
const HEADER: f32 = 68.0;
/// What the game's name needs beyond a title.
const MASTHEAD: f32 = 18.0;

/// What goes beside a form's title, where it covers nothing.
pub enum Remark {
    None,
    Toast(String),
    /// What a gamepad's buttons do.
    Prompts(String),
}

pub struct Form {
    pub title: String,
    pub width: f32,
    /// Whether it stands at the side and leaves the scene in view.
    pub aside: bool,
    pub rows: Vec<Row>,
}

/// Which of a form's rows has the keyboard, and which is the first on the screen.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub row: usize,
    first: usize,
}

impl Form {
    /// Moves the focus so many rows that do something, round the ends; 0 settles it on such a row.
    pub fn move_focus(&self, focus: &mut Focus, by: i32) {
        self.refocus(focus, |place, count| (place + by).rem_euclid(count));
    }

    /// As [`Self::move_focus`], stopping at the ends.
    pub fn scroll(&self, focus: &mut Focus, by: i32) {
        self.refocus(focus, |place, count| place.saturating_add(by).clamp(0, count - 1));
    }

    /// `pick` is given the focus's place among the rows that can take it, and their count.
    fn refocus(&self, focus: &mut Focus, pick: impl FnOnce(i32, i32) -> i32) {
        let live: Vec<_> = (0..self.rows.len()).filter(|row| self.rows[*row].takes_focus()).collect();
        let place = live.iter().position(|row| *row >= focus.row).unwrap_or(live.len().saturating_sub(1));
        focus.row = live.get(pick(place as i32, live.len().max(1) as i32) as usize).copied().unwrap_or(0);
    }

    /// Draws the form. If the mouse has just moved, the row under it takes the focus.
    pub fn draw(&self, painter: &mut Painter, focus: &mut Focus, mouse_moved: bool, remark: Remark) {
        let (screen, inner) = (painter.size(), self.width - 2.0 * PADDING);
        let header = HEADER + if self.aside { MASTHEAD } else { 0.0 };
        let room = screen.y - 16.0 - header - PADDING;
        let heights: Vec<_> = self.rows.iter().map(|row| (row.height(painter, inner) + GAP).min(room)).collect();
        self.move_focus(focus, 0);
        focus.first =
            if self.rows[..focus.row].iter().all(|row| !row.takes_focus()) { 0 } else { focus.first.min(focus.row) };
        while focus.first < focus.row && heights[focus.first..=focus.row].iter().sum::<f32>() > room {
            focus.first += 1;
        }

        let all: f32 = heights.iter().sum();
        let height = header + all.min(room) + PADDING - GAP;
        let left = if self.aside { 70.0 } else { (screen.x - self.width) / 2.0 };
        let place = area(left, (screen.y - height) / 2.0, self.width, height);
        painter.hot(painter.screen(), None);
        if !self.aside {
            painter.fill(painter.screen(), theme::sheer(theme::INK, 90));
        }
        painter.fill(place, theme::sheer(theme::PANEL, 244));
        painter.fill(area(left, place.y(), self.width, 3.0), theme::BRASS);
        let title = theme::TITLE.size(if self.aside { 56.0 } else { 32.0 }).colour(theme::BRASS);
        let (remark, back, ink) = match remark {
            Remark::None => (String::new(), theme::PANEL, theme::PAPER),
            Remark::Toast(text) => (text, theme::BRASS, theme::INK),
            Remark::Prompts(text) => (text, theme::RAISED, theme::FADED),
        };
        let style = theme::SMALL.centred().colour(ink);
        let width = if remark.is_empty() { 0.0 } else { painter.width_of(&remark, style) + 20.0 };
        // A narrow form has no room for it, and the screen beside that form has.
        let is_within = width + painter.width_of(&self.title, title) + 12.0 < inner || self.width > screen.x / 2.0;
        let width = width.min(if is_within { inner * 0.65 } else { screen.x - left - self.width - 20.0 });
        let corner = left + self.width + if is_within { -PADDING - width } else { 10.0 };
        let strip = area(corner, place.y() + 22.0, width, 30.0);
        painter.fill(strip, back);
        painter.text(&remark, style, strip.deflate(6.0f32.min(width / 2.0), 0.0));
        let rest = if is_within { inner - width } else { inner };
        painter.text(&self.title, title, area(left + PADDING, place.y() + 8.0, rest, header - 12.0));

        let (top, mut y) = (place.y() + header, 0.0);
        if all > room {
            let above: f32 = heights[..focus.first].iter().sum();
            painter
                .fill(area(left + self.width - 14.0, top + room * above / all, 4.0, room * room / all), theme::FADED);
        }
        for (index, (row, height)) in self.rows.iter().zip(heights).enumerate().skip(focus.first) {
            if y > 0.0 && y + height > room + 0.5 {
                break;
            }
            let place = area(left + PADDING, top + y, inner, height - GAP);
            if painter.hot(place, row.intent()) && mouse_moved && row.intent().is_some() {
                focus.row = index;
            }
            row.draw(painter, place, focus.row == index);
            y += height;
        }
    }
}
