use super::MARGIN;
use crate::{
    space::Vec2,
    ui::{Area, Painter, Style, area, theme},
};

const WIDTH: f32 = 290.0;
const PADDING: f32 = 10.0;
const TALLEST_LINE: f32 = 240.0;
/// A stack stays under the log.
const STACK_TOP: f32 = 162.0;
const STACK_GAP: f32 = 4.0;

/// Words about something that the mouse is over. It is drawn last, above that thing.
pub struct Tooltip {
    about: Area,
    lines: Vec<(String, Style)>,
}

impl Tooltip {
    pub fn new(about: Area, heading: String) -> Self {
        Self { about, lines: vec![(heading, theme::LABEL.colour(theme::BRASS))] }
    }

    pub fn line(mut self, text: String, style: Style) -> Self {
        self.lines.push((text, style));
        self
    }

    /// A line of lesser words, if there are any.
    pub fn remark(self, text: String) -> Self {
        if text.is_empty() { self } else { self.line(text, theme::SMALL.colour(theme::FADED)) }
    }

    pub fn draw(self, painter: &mut Painter) {
        let height = self.height(painter);
        let x = (self.about.center().x - WIDTH / 2.0).min(painter.size().x - WIDTH - MARGIN).max(MARGIN);
        let above = self.about.y() - height - 8.0;
        let y = if above < MARGIN { self.about.y() + self.about.h() + 8.0 } else { above };
        self.draw_at(painter, x, y.min(painter.size().y - height).max(0.0));
    }

    /// Piles tooltips up from a lower left corner, as many as there is room for.
    pub fn stack(tips: Vec<Self>, painter: &mut Painter, mut corner: Vec2) {
        for tip in tips {
            let height = tip.height(painter);
            if corner.y - height >= STACK_TOP {
                tip.draw_at(painter, corner.x, corner.y - height);
                corner.y -= height + STACK_GAP;
            }
        }
    }

    fn height(&self, painter: &mut Painter) -> f32 {
        self.lines.iter().map(|line| height_of(painter, line)).sum::<f32>() + 2.0 * PADDING - 4.0
    }

    fn draw_at(self, painter: &mut Painter, x: f32, mut y: f32) {
        let place = area(x, y, WIDTH, self.height(painter));
        painter.fill(place, theme::sheer(theme::PANEL, 250));
        painter.frame(place, 1.0, theme::LIT);
        for line in &self.lines {
            let height = height_of(painter, line);
            painter.paragraph(&line.0, line.1, area(x + PADDING, y + PADDING, WIDTH - 2.0 * PADDING, height));
            y += height;
        }
    }
}

fn height_of(painter: &mut Painter, (text, style): &(String, Style)) -> f32 {
    painter.height_of(text, *style, WIDTH - 2.0 * PADDING).min(TALLEST_LINE) + 4.0
}
