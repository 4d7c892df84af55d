//! What a gamepad's buttons do just now.

use super::Hud;
use crate::ui::{Painter, area, theme};
use bocage_session::Mode;

/// Draws them in a line whose lower edge is at `bottom`.
pub fn draw(hud: &Hud, painter: &mut Painter, bottom: f32) {
    let id = match hud.session.mode() {
        _ if !hud.controls.is_pad => return,
        Mode::Replay => "prompts-replay",
        _ if !hud.session.awaits_orders() => "prompts-waiting",
        _ if hud.bar_focus.is_some() => "prompts-bar",
        _ if hud.session.selection().chosen(hud.view()).is_some() => "prompts-aiming",
        _ => "prompts-orders",
    };
    let (text, style) = (hud.words.say(id), theme::LABEL.size(15.0).centred());
    let (width, height) = ((painter.width_of(&text, style) + 16.0).min(770.0), 21.0 * painter.text_size);
    if let Some(place) =
        painter.space.find(area((painter.size().x - width) / 2.0, bottom - height, width, height), 200.0)
    {
        painter.fill(place, theme::PANEL);
        painter.text(&text, style, place.deflate(4.0, 0.0));
    }
}
