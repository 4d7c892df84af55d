//! The kinds of row that a form is made of.

use super::{Chart, Entry, Sketch, campaign::Advance, chart, form::PADDING};
use crate::{
    intent::{Dial, Intent},
    space::Vec2,
    ui::{Area, Painter, Picture, area, theme},
    words::first_page,
};

const ROW: f32 = 38.0;
const PICTURE: f32 = 56.0;
const CARD_LINE: f32 = 18.0;
/// What a choice's value and its arrows take.
const DIAL: f32 = 320.0;
const TABLE_LINE: f32 = 27.0;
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
    /// An icon, a title, the start of what it leads to, and the way there.
    Link(Picture, String, String, Intent),
    /// A paragraph with a picture before it.
    Pictured(Picture, String),
    /// One line with a small icon before it.
    Bullet(Picture, String),
    /// Side by side, each a picture over a title and some lines.
    Cards(Vec<(Picture, Vec<String>)>),
    Paragraph(String),
    /// A paragraph with a map beside it.
    Mapped(String, Sketch),
    /// A part of a long text. It takes the focus, so that the text can be scrolled through.
    Passage(Box<Row>),
    /// A heading line, and then lines of as many cells.
    Table(Vec<Vec<String>>),
    Chart(Chart),
    Advance(Advance),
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

    pub(super) fn takes_focus(&self) -> bool {
        matches!(self, Self::Passage(_)) || self.intent().is_some()
    }

    /// What Enter or a click does.
    pub fn intent(&self) -> Option<Intent> {
        match self {
            Self::Button(_, _, intent) => intent.clone(),
            Self::Choice(_, _, dial) => Some(Intent::Adjust(*dial, 1)),
            Self::Entry(Entry { intent, .. }) | Self::Link(.., intent) => Some(intent.clone()),
            _ => None,
        }
    }

    /// What left and right change.
    pub fn dial(&self) -> Option<Dial> {
        match self {
            Self::Choice(_, _, dial) => Some(*dial),
            Self::Entry(entry) => entry.switch.as_ref().map(|switch| switch.dial),
            _ => None,
        }
    }

    pub(super) fn height(&self, painter: &mut Painter, width: f32) -> f32 {
        match self {
            Self::Paragraph(text) => painter.height_of(text, theme::BODY, width) + 12.0,
            Self::Mapped(text, sketch) => {
                painter.height_of(text, theme::BODY, width - sketch.room().x - PADDING).max(sketch.room().y) + 12.0
            }
            Self::Pictured(_, text) => painter.height_of(text, theme::BODY, width - PICTURE - 16.0).max(PICTURE) + 12.0,
            Self::Bullet(..) => 22.0,
            Self::Cards(cards) => {
                PICTURE + 14.0 + CARD_LINE * cards.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0) as f32
            }
            Self::Passage(row) => row.height(painter, width),
            Self::Table(lines) => lines.len() as f32 * TABLE_LINE + 14.0,
            Self::Chart(_) => chart::HEIGHT,
            Self::Advance(_) => Advance::HEIGHT,
            Self::Entry(entry) => entry.height(),
            _ => ROW,
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter, place: Area, focused: bool) {
        draw_row(painter, place, self, focused);
    }
}

fn draw_row(painter: &mut Painter, place: Area, row: &Row, focused: bool) {
    let (label, remark) = match row {
        Row::Paragraph(text) => return painter.paragraph(text, theme::BODY, place),
        Row::Mapped(text, sketch) => {
            let room = sketch.room();
            sketch.draw(painter, area(place.x() + place.w() - room.x, place.y(), room.x, room.y));
            return painter.paragraph(
                text,
                theme::BODY,
                area(place.x(), place.y(), place.w() - room.x - PADDING, place.h()),
            );
        }
        Row::Passage(row) => {
            if focused {
                painter.fill(area(place.x() - 12.0, place.y(), 3.0, place.h() - 12.0), theme::BRASS);
            }
            return draw_row(painter, place, row, focused);
        }
        Row::Pictured(picture, text) => {
            painter.picture(picture, place.position.add_scalar(PICTURE / 2.0), PICTURE - 4.0);
            let rest = area(place.x() + PICTURE + 16.0, place.y(), place.w() - PICTURE - 16.0, place.h());
            return painter.paragraph(text, theme::BODY, rest);
        }
        Row::Bullet(picture, text) => {
            painter.picture(picture, place.position + Vec2::new(10.0, place.h() / 2.0), 17.0);
            return painter.text(text, theme::BODY, area(place.x() + 28.0, place.y(), place.w() - 28.0, place.h()));
        }
        Row::Link(picture, title, start, _) => {
            draw_backing(painter, place, focused);
            painter.picture(picture, place.position + Vec2::new(24.0, ROW / 2.0), 26.0);
            painter.text(title, theme::HEADING, area(place.x() + 48.0, place.y(), 220.0, ROW));
            let rest = area(place.x() + 276.0, place.y(), place.w() - 290.0, ROW);
            return painter.excerpt(start, theme::SMALL.colour(theme::FADED), rest);
        }
        Row::Cards(cards) => return draw_cards(painter, place, cards),
        Row::Chart(chart) => return chart.draw(painter, place),
        Row::Advance(advance) => return advance.draw(painter, place),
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
        for (arrow, by, from_right) in [("‹", -1, DIAL), ("›", 1, ROW)] {
            let hovered = painter.hot(part(from_right, ROW), Some(Intent::Adjust(*dial, by)));
            let style = theme::HEADING.size(30.0).centred().colour(if hovered { theme::BRASS } else { theme::PAPER });
            painter.text(arrow, style, part(from_right, ROW).translate(Vec2::new(0.0, -2.0)));
        }
        painter.text(
            remark,
            theme::HEADING.size(20.0).centred().colour(theme::BRASS),
            part(DIAL - ROW, DIAL - 2.0 * ROW),
        );
        DIAL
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

fn draw_cards(painter: &mut Painter, place: Area, cards: &[(Picture, Vec<String>)]) {
    let width = (place.w() / cards.len() as f32).min(180.0);
    for (index, (picture, lines)) in cards.iter().enumerate() {
        let card = area(place.x() + index as f32 * width, place.y() + 4.0, width - 4.0, place.h() - 8.0);
        painter.fill(card, theme::sheer(theme::RAISED, 130));
        painter.picture(picture, Vec2::new(card.center().x, card.y() + 2.0 + PICTURE / 2.0), PICTURE - 4.0);
        for (index, line) in lines.iter().enumerate() {
            let style = if index == 0 { theme::LABEL } else { theme::SMALL.size(14.0).colour(theme::FADED) };
            let top = card.y() + PICTURE + 2.0 + CARD_LINE * index as f32;
            painter.text(line, style.centred(), area(card.x() + 2.0, top, card.w() - 4.0, CARD_LINE));
        }
    }
}

fn draw_table(painter: &mut Painter, place: Area, lines: &[Vec<String>]) {
    for (index, cells) in lines.iter().enumerate() {
        let (y, column) = (place.y() + index as f32 * TABLE_LINE, place.w() / cells.len() as f32);
        let style = if index == 0 { theme::LABEL.colour(theme::FADED) } else { theme::BODY };
        if index % 2 == 1 {
            painter.fill(area(place.x(), y, place.w(), TABLE_LINE), theme::RAISED);
        }
        for (index, cell) in cells.iter().enumerate() {
            painter.text(
                cell,
                style.centred(),
                area(place.x() + column * index as f32 + 2.0, y, column - 4.0, TABLE_LINE),
            );
        }
    }
}
