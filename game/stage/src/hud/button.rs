//! A button of the HUD, with its tooltip.

use super::{Hud, tooltip::Tooltip};
use crate::{
    intent::Intent,
    settings::Binding,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::Message;

pub struct Button {
    icon: &'static str,
    label: Option<String>,
    /// With none, it is greyed out.
    intent: Option<Intent>,
    /// The id of its tooltip's message, and the key that does the same.
    tip: (&'static str, Option<Binding>),
    is_lit: bool,
}

impl Button {
    pub fn new(icon: &'static str, intent: impl Into<Intent>, help: &'static str, key: Option<Binding>) -> Self {
        Self { icon, label: None, intent: Some(intent.into()), tip: (help, key), is_lit: false }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn only_if(self, is_enabled: bool) -> Self {
        Self { intent: self.intent.filter(|_| is_enabled), ..self }
    }

    pub fn lit_if(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// A wide one has its label beside its icon, and a narrow one under it.
    pub fn draw(self, hud: &Hud, painter: &mut Painter, place: Area, tips: &mut Vec<Tooltip>) {
        let is_enabled = self.intent.is_some();
        let hovered = painter.hot(place, self.intent);
        let (back, ink) = match (is_enabled, self.is_lit, hovered) {
            (false, ..) => (theme::PANEL, theme::GREYED),
            (_, true, _) => (theme::BRASS, theme::INK),
            (.., true) => (theme::LIT, theme::PAPER),
            _ => (theme::RAISED, theme::PAPER),
        };
        painter.fill(place, back);
        let (icon, key) = (Icon::Named(self.icon), self.tip.1.map(|binding| hud.key(binding)));
        match self.label {
            None if self.icon.is_empty() => {}
            None => painter.icon(icon, place.center(), 22.0, ink),
            Some(label) if place.w() > 2.0 * place.h() => {
                painter.icon(icon, place.position + Vec2::repeat(place.h() / 2.0), 24.0, ink);
                let line = area(place.x() + place.h(), place.y(), place.w() - place.h() - 8.0, place.h());
                painter.text(&label, theme::HEADING.centred().colour(ink), line);
            }
            Some(label) => {
                painter.icon(icon, place.center() - Vec2::new(0.0, 7.0), 22.0, ink);
                let line = area(place.x() + 1.0, place.y() + place.h() - 17.0, place.w() - 2.0, 15.0);
                painter.text(&label, theme::LABEL.size(13.0).centred().colour(ink), line);
            }
        }
        if hovered {
            let key = key.map(|key| hud.words.say(Message::new("hud-key").words("key", key)));
            let help = hud.words.find(&Message::new(&format!("{}-help", self.tip.0)));
            let tip = help
                .into_iter()
                .fold(Tooltip::new(place, hud.words.say(self.tip.0)), |tip, it| tip.line(it, theme::SMALL));
            tips.push(tip.remark(key.unwrap_or_default()));
        }
    }
}
