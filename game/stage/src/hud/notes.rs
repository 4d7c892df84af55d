//! What the mission has to say, or else a hint.

use super::{Hud, MARGIN};
use crate::{
    intent::{BattleIntent, Dial, Intent, Page},
    settings::{Binding, Setting},
    space::Vec2,
    ui::{Painter, Picture, area, theme},
};
use bocage_rules::Message;
use fyrox::core::color::Color;

const WIDTH: f32 = 600.0;

pub fn draw(hud: &Hud, painter: &mut Painter) {
    let page = hud.session.unread_message();
    let has_more = page.as_ref().is_some_and(|page| page.has_more);
    let speaker = page.as_ref().and_then(|page| page.speaker);
    let (icon, text, topic) = match (page, hud.session.hint()) {
        (Some(page), _) if hud.view().turn() == hud.side() => {
            ("objective", hud.words.say_or_quote(page.text) + if has_more { " …" } else { "" }, None)
        }
        (None, Some(hint)) if hud.settings.hints && hud.session.awaits_orders() => {
            ("hint", hud.controls.say(hud.manual.with_numbers(hint.message.clone())), Some(&hint.topic))
        }
        _ => return,
    };
    let text = speaker.map_or(text.clone(), |unit| format!("{}: {text}", hud.words.unit(unit)));
    let style = theme::BODY.size(16.0);
    let (left, height) = ((painter.size().x - WIDTH) / 2.0 - 10.0, painter.height_of(&text, style, WIDTH - 62.0));
    painter.panel(area(left, MARGIN, WIDTH, height + 50.0));
    painter.fill(area(left, MARGIN, 3.0, height + 50.0), theme::BRASS);
    let (picture, size) = match speaker {
        Some(unit) => (Picture::Portrait(unit.side(), hud.words.portrait(unit).into(), Color::WHITE), 40.0),
        None => (Picture::Named(icon, theme::BRASS), 24.0),
    };
    painter.picture(&picture, Vec2::new(left + 26.0, MARGIN + 11.0 + size / 2.0), size);
    painter.paragraph(&text, style, area(left + 50.0, MARGIN + 10.0, WIDTH - 62.0, height));

    let label = Message::new(if has_more { "hud-read-on" } else { "hud-dismiss" });
    let dismiss = (label.words("key", hud.key(Binding::Dismiss)), BattleIntent::Dismiss.into());
    let more = topic.map(|topic| {
        (
            Message::new("hud-more-on-this").words("key", hud.key(Binding::Manual)),
            Intent::Open(Page::Topic(topic.clone())),
        )
    });
    let skip = topic
        .filter(|_| !hud.controls.is_pad)
        .map(|_| (Message::new("hud-skip-hints"), Intent::Adjust(Dial::Setting(Setting::Hints), 1)));
    let mut right = left + WIDTH - 8.0;
    for (label, intent) in [dismiss].into_iter().chain(more).chain(skip) {
        let (label, style) = (hud.words.say(label), theme::LABEL.size(16.0).centred());
        let width = painter.width_of(&label, style) + 20.0;
        let place = area(right - width, MARGIN + height + 17.0, width, 26.0);
        let hovered = painter.hot(place, Some(intent));
        painter.fill(place, if hovered { theme::LIT } else { theme::RAISED });
        painter.text(&label, style, place);
        right -= width + 6.0;
    }
}
