use super::MARGIN;
use crate::ui::{Area, Painter, Style, area, theme};

const WIDTH: f32 = 290.0;
const PADDING: f32 = 10.0;
const TALLEST_LINE: f32 = 240.0;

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

    pub fn draw(self, painter: &mut Painter) {
        let inner = WIDTH - 2.0 * PADDING;
        let heights: Vec<_> = self
            .lines
            .iter()
            .map(|(text, style)| painter.height_of(text, *style, inner).min(TALLEST_LINE) + 4.0)
            .collect();
        let height = heights.iter().sum::<f32>() + 2.0 * PADDING - 4.0;
        let x = (self.about.center().x - WIDTH / 2.0).min(painter.size().x - WIDTH - MARGIN).max(MARGIN);
        let above = self.about.y() - height - 8.0;
        let mut y = if above < MARGIN { self.about.y() + self.about.h() + 8.0 } else { above };
        painter.fill(area(x, y, WIDTH, height), theme::sheer(theme::PANEL, 250));
        painter.frame(area(x, y, WIDTH, height), 1.0, theme::LIT);
        for ((text, style), height) in self.lines.iter().zip(heights) {
            painter.paragraph(text, *style, area(x + PADDING, y + PADDING, inner, height));
            y += height;
        }
    }
}
