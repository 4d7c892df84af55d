//! What holds of the battle for now: that no enemy is alert, and the reserves that are on their way.

use super::{Hud, MARGIN, objectives::WIDTH};
use crate::{
    space::Vec2,
    ui::{Icon, Painter, area, theme},
};
use bocage_rules::{Message, Side};
use bocage_session::arrival_news;

const MOST_NOTICES: usize = 3;

/// Draws them from a height down, or as near to that as there is room.
pub fn draw(hud: &Hud, painter: &mut Painter, top: f32) {
    let view = hud.view();
    let arrivals = view.arrivals().map(|arrival| {
        (
            arrival_news(view, arrival),
            "warning",
            if arrival.side() == hud.side() { theme::GOOD } else { theme::WARNING },
        )
    });
    let is_quiet = view.is_quiet() && hud.side() == Side::PLAYER && view.winner().is_none();
    let quiet = is_quiet.then(|| (Message::new("hud-quiet"), "hint", theme::GOOD));
    let night = (view.is_night() && view.round() == 1)
        .then(|| (hud.manual.with_numbers(Message::new("hud-night")), "dark", theme::FRIEND));
    for (message, icon, colour) in arrivals.chain(night).chain(quiet).take(MOST_NOTICES) {
        let (text, style) = (hud.words.say(message), theme::SMALL.colour(colour));
        let height = painter.height_of(&text, style, WIDTH - 42.0);
        let Some(place) = painter.space.find(area(MARGIN, top + 3.0, WIDTH, height + 10.0), 400.0) else { continue };
        painter.fill(place, theme::PANEL);
        painter.icon(Icon::Named(icon), place.position + Vec2::new(18.0, 14.0), 16.0, colour);
        painter.paragraph(&text, style, area(place.x() + 32.0, place.y() + 5.0, WIDTH - 42.0, height));
    }
}
