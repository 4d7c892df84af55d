use super::{Hud, labels::around};
use crate::{
    settings::Binding,
    space::Vec2,
    ui::{Area, Painter, Style, area, theme},
};
use bocage_rules::Message;
use bocage_session::Topic;

pub const WIDTH: f32 = 300.0;
const PADDING: f32 = 9.0;
const TALLEST_LINE: f32 = 240.0;

/// Words about something that is pointed at. They go as near to it as there is room.
pub struct Tooltip {
    about: Area,
    lines: Vec<(String, Style)>,
}

impl Tooltip {
    pub fn new(about: Area, heading: String) -> Self {
        Self { about, lines: vec![(heading, theme::LABEL.colour(theme::BRASS))] }
    }

    /// The start of what the field manual says of a thing.
    pub fn of_topic(hud: &Hud, about: Area, topic: &Topic) -> Self {
        let text = hud.manual.article(topic, hud.words).text.into_iter().take(1).map(|text| hud.controls.say(text));
        text.fold(Self::new(about, hud.words.say(topic.title())), |tip, text| tip.line(text, theme::SMALL)).linked(hud)
    }

    pub fn line(mut self, text: String, style: Style) -> Self {
        self.lines.push((text, style));
        self
    }

    /// A line of lesser words, if there are any.
    pub fn remark(self, text: String) -> Self {
        if text.is_empty() { self } else { self.line(text, theme::SMALL.colour(theme::FADED)) }
    }

    /// Ends with the way to the field manual's page on it.
    pub fn linked(self, hud: &Hud) -> Self {
        let text = hud.words.say(Message::new("hud-manual-link").words("key", hud.key(Binding::Manual)));
        self.line(text, theme::SMALL.size(13.0).colour(theme::FRIEND))
    }

    pub fn draw(self, painter: &mut Painter) {
        let (height, middle) = (self.height(painter), self.about.center());
        let way = if middle.y > painter.size().y / 2.0 { -1.0 } else { 1.0 };
        let centre = middle + Vec2::new(0.0, way * (height + self.about.h() + 12.0) / 2.0);
        self.draw_near(painter, around(centre, WIDTH, height), 600.0);
    }

    /// Draws it on top of a place, or as near to that as there is room, and gives its own place.
    pub fn draw_over(self, painter: &mut Painter, below: Area) -> Option<Area> {
        let height = self.height(painter);
        self.draw_near(painter, area(below.x(), below.y() - height - 3.0, WIDTH, height), 420.0)
    }

    fn height(&self, painter: &mut Painter) -> f32 {
        self.lines.iter().map(|line| height_of(painter, line)).sum::<f32>() + 2.0 * PADDING - 3.0
    }

    fn draw_near(self, painter: &mut Painter, wanted: Area, leeway: f32) -> Option<Area> {
        let place = painter.space.find(wanted, leeway)?;
        painter.fill(place, theme::sheer(theme::PANEL, 246));
        painter.frame(place, 1.0, theme::LIT);
        let mut y = place.y() + PADDING;
        for line in &self.lines {
            let height = height_of(painter, line);
            painter.paragraph(&line.0, line.1, area(place.x() + PADDING, y, WIDTH - 2.0 * PADDING, height));
            y += height;
        }
        Some(place)
    }
}

fn height_of(painter: &mut Painter, (text, style): &(String, Style)) -> f32 {
    painter.height_of(text, *style, WIDTH - 2.0 * PADDING).min(TALLEST_LINE) + 3.0
}
