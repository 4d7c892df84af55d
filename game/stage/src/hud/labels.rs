//! Words and icons that float by a point of the field, wherever the layout finds them room.

use super::Hud;
use crate::{
    intent::Intent,
    space::{Vec2, Vec3},
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_session::Topic;
use fyrox::core::color::Color;

/// How far a label goes from its point before it is left out, and before a line ties it to that point.
const LEEWAY: f32 = 150.0;
const LOOSE: f32 = 22.0;
const WIDEST: f32 = 440.0;

#[derive(Default)]
pub struct Label<'a> {
    pub text: String,
    pub icon: Option<Icon<'a>>,
    pub colour: Color,
    /// Whether it is dark on its colour, as what can be clicked is.
    pub is_bright: bool,
    pub intent: Option<Intent>,
    pub topic: Option<Topic>,
    /// The way to what it tells of, if that is out of view.
    pub arrow: Option<Vec2>,
}

impl<'a> Label<'a> {
    pub fn new(text: String, colour: Color) -> Self {
        Self { text, colour, ..Self::default() }
    }

    pub fn icon(self, icon: Icon<'a>) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn mark(self, id: &'static str) -> Self {
        Self { topic: Some(Topic::Mark(id)), ..self }
    }

    pub fn button(self, intent: impl Into<Intent>) -> Self {
        Self { intent: Some(intent.into()), is_bright: true, ..self }
    }

    /// Draws it just below a point of the field, if that is in view.
    pub fn below(self, hud: &Hud, painter: &mut Painter, point: Vec3) {
        if let Some(at) = hud.in_view(painter, point) {
            self.near(painter, at, Vec2::new(0.0, 34.0), LEEWAY);
        }
    }

    /// Draws it on a point of the field, if that is in view.
    pub fn on(self, hud: &Hud, painter: &mut Painter, point: Vec3) {
        if let Some(at) = hud.in_view(painter, point) {
            self.near(painter, at, Vec2::zeros(), LEEWAY);
        }
    }

    /// Draws it on a point or, if that is out of view, as near as there is room, with an arrow and a way to look.
    pub fn pointing(mut self, hud: &Hud, painter: &mut Painter, point: Vec3, look: Intent) {
        if hud.in_view(painter, point).is_some() {
            return self.on(hud, painter, point);
        }
        let (camera, middle) = (&hud.battlefield.camera, painter.size() / 2.0);
        let seen = camera.project(point).and_then(|at| (at - middle).try_normalize(1.0));
        let way = seen.unwrap_or_else(|| camera.on_screen(point - camera.focus()));
        let mut at = middle + way / way.component_div(&middle).abs().max().max(1e-6);
        while !painter.space.shows(at) && (at - middle).norm() > 20.0 {
            at -= way * 10.0;
        }
        (self.arrow, self.intent) = (Some(way), Some(look));
        self.near(painter, at, Vec2::zeros(), 3.0 * LEEWAY);
    }

    fn near(self, painter: &mut Painter, at: Vec2, offset: Vec2, leeway: f32) {
        let (back, ink) = if self.is_bright { (self.colour, theme::INK) } else { (theme::PANEL, self.colour) };
        let (style, height) = (theme::LABEL.size(16.0).centred().colour(ink), 22.0 * painter.text_size);
        let [before, after] = [self.icon.is_some(), self.arrow.is_some()].map(|has| if has { height } else { 0.0 });
        let words = if self.text.is_empty() { 0.0 } else { painter.width_of(&self.text, style).min(WIDEST) + 10.0 };
        let Some(place) = painter.space.find(around(at + offset, before + words + after, height), leeway) else {
            return;
        };
        if self.arrow.is_none() {
            tie(painter, place, at, offset.norm(), self.colour);
        }
        painter.fill(place, back);
        let part = |from: f32, width: f32| area(place.x() + from, place.y(), width, height);
        self.icon.into_iter().for_each(|icon| painter.icon(icon, part(0.0, before).center(), height - 5.0, ink));
        painter.excerpt(&self.text, style, part(before, words));
        self.arrow.into_iter().for_each(|way| painter.arrow(part(before + words, after).center(), way, 13.0, ink));
        self.topic.into_iter().for_each(|topic| painter.link(place, topic));
        self.intent.into_iter().for_each(|intent| _ = painter.hot(place, Some(intent)));
    }
}

pub fn around(centre: Vec2, width: f32, height: f32) -> Area {
    area(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

/// A line from a place to its point, if they are further apart than `usual` and no panel lies between.
pub fn tie(painter: &mut Painter, place: Area, point: Vec2, usual: f32, colour: Color) {
    let nearest = point.sup(&place.position).inf(&place.right_bottom_corner());
    if (1..4).any(|step| !painter.space.shows(nearest.lerp(&point, step as f32 / 4.0))) {
        return;
    }
    if (nearest - point).norm() > usual.max(LOOSE / 2.0) || (place.center().x - point.x).abs() > place.w() / 2.0 + LOOSE
    {
        painter.line_under(&[nearest, point], 1.0, theme::sheer(colour, 220));
    }
}

/// An icon alone on a point of the field, which gives way a little.
pub fn badge(hud: &Hud, painter: &mut Painter, point: Vec3, icon: Icon, size: f32, colour: Color, topic: Topic) {
    let place = hud.in_view(painter, point).and_then(|at| painter.space.find(around(at, size, size), 1.5 * size));
    if let Some(place) = place {
        painter.badge(icon, place.center(), size - 2.0, colour);
        painter.link(place, topic);
    }
}
