//! One look and one way of working for every menu: a list of rows, for the mouse or the keyboard.

use super::{Entry, Sketch};
use crate::{
    intent::{Dial, Intent},
    space::Vec2,
    ui::{Area, Painter, area, theme},
    words::first_page,
};

const ROW: f32 = 40.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 24.0;
const HEADER: f32 = 76.0;
const TABLE_LINE: f32 = 27.0;
const SKETCH: Vec2 = Vec2::new(300.0, 224.0);
/// The letters and lines of the longest text that is one row, and of each passage of a longer one.
const PARAGRAPH: (usize, usize) = (800, 12);
const PASSAGE: (usize, usize) = (400, 6);
/// Each is laid out in every frame.
const MOST_PASSAGES: usize = 50;

pub enum Row {
    /// A label, a remark on the right, and what it does; with no intent, it is greyed out.
    Button(String, String, Option<Intent>),
    /// A label and its value, which left and right change.
    Choice(String, String, Dial),
    Entry(Entry),
    Paragraph(String),
    /// A paragraph with a map beside it.
    Mapped(String, Sketch),
    /// A part of a long text. It takes the focus, so that the text can be scrolled through.
    Passage(Box<Row>),
    /// A heading line, and then lines of as many cells.
    Table(Vec<Vec<String>>),
}

impl Row {
    /// The rows for a text of any length, with a map beside its start.
    pub fn text(text: String, mut sketch: Option<Sketch>) -> Vec<Self> {
        let mut row = |text: String| match sketch.take() {
            Some(sketch) => Self::Mapped(text, sketch),
            None => Self::Paragraph(text),
        };
        if first_page(&text, PARAGRAPH.0, PARAGRAPH.1).1.is_empty() {
            return vec![row(text)];
        }
        let (mut rows, mut rest) = (Vec::new(), text.as_str());
        while !rest.is_empty() && rows.len() < MOST_PASSAGES {
            let page;
            (page, rest) = first_page(rest, PASSAGE.0, PASSAGE.1);
            let is_cut = rows.len() + 1 == MOST_PASSAGES && !rest.is_empty();
            rows.push(Self::Passage(Box::new(row(page.to_owned() + if is_cut { " …" } else { "" }))));
        }
        rows
    }

    fn takes_focus(&self) -> bool {
        matches!(self, Self::Passage(_)) || self.intent().is_some()
    }

    /// What Enter or a click does.
    pub fn intent(&self) -> Option<Intent> {
        match self {
            Self::Button(_, _, intent) => intent.clone(),
            Self::Choice(_, _, dial) => Some(Intent::Adjust(*dial, 1)),
            Self::Entry(entry) => Some(entry.intent.clone()),
            _ => None,
        }
    }

    /// What left and right change.
    pub fn dial(&self) -> Option<Dial> {
        match self {
            Self::Choice(_, _, dial) | Self::Entry(Entry { dial, .. }) => Some(*dial),
            _ => None,
        }
    }

    fn height(&self, painter: &mut Painter, width: f32) -> f32 {
        match self {
            Self::Paragraph(text) => painter.height_of(text, theme::BODY, width) + 12.0,
            Self::Mapped(text, _) => {
                painter.height_of(text, theme::BODY, width - SKETCH.x - PADDING).max(SKETCH.y) + 12.0
            }
            Self::Passage(row) => row.height(painter, width),
            Self::Table(lines) => lines.len() as f32 * TABLE_LINE + 14.0,
            Self::Entry(entry) => entry.height(),
            _ => ROW,
        }
    }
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
    pub fn draw(&self, painter: &mut Painter, focus: &mut Focus, mouse_moved: bool) {
        let (screen, inner) = (painter.size(), self.width - 2.0 * PADDING);
        let room = screen.y - 40.0 - HEADER - PADDING;
        let heights: Vec<_> = self.rows.iter().map(|row| (row.height(painter, inner) + GAP).min(room)).collect();
        self.move_focus(focus, 0);
        focus.first =
            if self.rows[..focus.row].iter().all(|row| !row.takes_focus()) { 0 } else { focus.first.min(focus.row) };
        while focus.first < focus.row && heights[focus.first..=focus.row].iter().sum::<f32>() > room {
            focus.first += 1;
        }

        let all: f32 = heights.iter().sum();
        let height = HEADER + all.min(room) + PADDING - GAP;
        let left = if self.aside { 70.0 } else { (screen.x - self.width) / 2.0 };
        let place = area(left, (screen.y - height) / 2.0, self.width, height);
        painter.hot(painter.screen(), None);
        if !self.aside {
            painter.fill(painter.screen(), theme::sheer(theme::INK, 90));
        }
        painter.fill(place, theme::sheer(theme::PANEL, 244));
        painter.fill(area(left, place.y(), self.width, 3.0), theme::BRASS);
        let title = theme::TITLE.size(if self.aside { 56.0 } else { 32.0 }).colour(theme::BRASS);
        painter.text(&self.title, title, area(left + PADDING, place.y() + 8.0, inner, HEADER - 12.0));

        let (top, mut y) = (place.y() + HEADER, 0.0);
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
            draw_row(painter, place, row, focus.row == index);
            y += height;
        }
    }
}

fn draw_row(painter: &mut Painter, place: Area, row: &Row, focused: bool) {
    let (label, remark) = match row {
        Row::Paragraph(text) => return painter.paragraph(text, theme::BODY, place),
        Row::Mapped(text, sketch) => {
            sketch.draw(painter, area(place.x() + place.w() - SKETCH.x, place.y(), SKETCH.x, SKETCH.y));
            return painter.paragraph(
                text,
                theme::BODY,
                area(place.x(), place.y(), place.w() - SKETCH.x - PADDING, place.h()),
            );
        }
        Row::Passage(row) => {
            if focused {
                painter.fill(area(place.x() - 12.0, place.y(), 3.0, place.h() - 12.0), theme::BRASS);
            }
            return draw_row(painter, place, row, focused);
        }
        Row::Table(lines) => return draw_table(painter, place, lines),
        Row::Entry(entry) => {
            draw_backing(painter, place, focused);
            return entry.draw(painter, place);
        }
        Row::Button(label, remark, _) | Row::Choice(label, remark, _) => (label, remark),
    };
    let ink = if row.intent().is_some() { theme::PAPER } else { theme::GREYED };
    draw_backing(painter, place, focused);
    let part = |from_right: f32, width| area(place.x() + place.w() - from_right, place.y(), width, ROW);
    let taken = if let Row::Choice(_, _, dial) = row {
        for (arrow, by, from_right) in [("‹", -1, 250.0), ("›", 1, ROW)] {
            let hovered = painter.hot(part(from_right, ROW), Some(Intent::Adjust(*dial, by)));
            let style = theme::HEADING.size(30.0).centred().colour(if hovered { theme::BRASS } else { theme::PAPER });
            painter.text(arrow, style, part(from_right, ROW).translate(Vec2::new(0.0, -2.0)));
        }
        painter.text(remark, theme::HEADING.size(20.0).centred().colour(theme::BRASS), part(210.0, 170.0));
        250.0
    } else {
        let style = theme::SMALL.right().colour(theme::FADED);
        let width = painter.width_of(remark, style).min(place.w() * 0.62);
        painter.text(remark, style, part(width + 14.0, width));
        width + 14.0
    };
    painter.text(label, theme::HEADING.colour(ink), area(place.x() + 14.0, place.y(), place.w() - taken - 24.0, ROW));
}

fn draw_backing(painter: &mut Painter, place: Area, focused: bool) {
    painter.fill(place, if focused { theme::LIT } else { theme::RAISED });
    if focused {
        painter.frame(place, 2.0, theme::BRASS);
    }
}

/// The first column is twice as wide as the others.
fn draw_table(painter: &mut Painter, place: Area, lines: &[Vec<String>]) {
    for (index, cells) in lines.iter().enumerate() {
        let (y, column) = (place.y() + index as f32 * TABLE_LINE, place.w() / (cells.len() + 1) as f32);
        let style = if index == 0 { theme::LABEL.colour(theme::FADED) } else { theme::BODY };
        if index % 2 == 1 {
            painter.fill(area(place.x(), y, place.w(), TABLE_LINE), theme::RAISED);
        }
        for (index, cell) in cells.iter().enumerate() {
            match index {
                0 => painter.text(cell, style, area(place.x() + 8.0, y, 2.0 * column - 8.0, TABLE_LINE)),
                _ => painter.text(
                    cell,
                    style.centred(),
                    area(place.x() + column * (index + 1) as f32, y, column, TABLE_LINE),
                ),
            }
        }
    }
}
