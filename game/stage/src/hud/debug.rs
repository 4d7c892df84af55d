//! The frame rate, and the scores and reasons behind the computer's last decision.

use super::{Hud, MARGIN};
use crate::ui::{Painter, area, theme};
use bocage_rules::Message;

const WIDTH: f32 = 670.0;

#[derive(Clone, Copy, Default)]
pub struct FrameCost {
    pub seconds: f32,
    /// The part spent outside the engine.
    pub own_seconds: f32,
    pub draw_calls: usize,
}

pub fn draw(hud: &Hud, painter: &mut Painter, cost: FrameCost) {
    if !hud.session.is_explaining() {
        return;
    }
    let reasons = hud.session.reasons();
    for (tile, score) in reasons.iter().flat_map(|reasons| &reasons.tile_scores) {
        if let Some(at) = hud.above(*tile, 0.0) {
            let text = if score.abs() < 10.0 { format!("{score:.2}") } else { format!("{score:.0}") };
            painter.text(
                &text,
                theme::SMALL.size(12.0).centred().shadowed(),
                area(at.x - 24.0, at.y - 8.0, 48.0, 16.0),
            );
        }
    }
    let rate = Message::new("debug-rate").number("frames", cost.seconds.recip().round());
    let rate = rate.number("calls", cost.draw_calls as u32).words("own", format!("{:.1}", cost.own_seconds * 1e3));
    let rate = hud.words.say(rate);
    let account = reasons.map_or_else(|| hud.words.say("debug-waiting"), |reasons| reasons.account.clone());
    let (text, style) = (format!("{rate}\n{account}"), theme::SMALL.size(12.0));
    let height = painter.height_of(&text, style, WIDTH - 16.0) + 16.0;
    let place = area(300.0, MARGIN, WIDTH, height.min(painter.size().y - 2.0 * MARGIN));
    painter.fill(place, theme::PANEL);
    painter.paragraph(&text, style, place.deflate(8.0, 8.0));
}
