//! The combat log: its last few lines, or a page of it.

use super::{Hud, MARGIN, turn};
use crate::ui::{Painter, area, theme};

const WIDTH: f32 = 300.0;
const FEW: usize = 4;

/// The few lines give way to anything else, a soldier under them included.
pub fn draw(hud: &Hud, painter: &mut Painter, top: f32) {
    let (log, is_open, line) = (hud.session.log(), hud.session.is_reading_log(), (18.0 * painter.text_size).round());
    let room = if is_open { ((painter.size().y - top - turn::HEIGHT - 3.0 * MARGIN) / line) as usize } else { FEW };
    let left = painter.size().x - MARGIN - WIDTH;
    let place_of = |lines: usize| area(left, top, WIDTH, lines.max(1) as f32 * line + 10.0);
    let fits = |lines: &usize| painter.space.hides(place_of(*lines)) == 0.0 && painter.space.is_free(place_of(*lines));
    let most = room.min(log.len());
    let Some(lines) = (if is_open { Some(most) } else { (1..=most).rev().find(fits) }) else { return };
    let (shown, place) = (&log[log.len() - lines..], place_of(lines));
    if is_open {
        painter.reserve(place)
    } else {
        painter.space.take(place)
    }
    painter.fill(place, theme::sheer(theme::PANEL, if is_open { 245 } else { 190 }));
    for (index, entry) in shown.iter().enumerate() {
        let row = area(place.x() + 14.0, top + 5.0 + index as f32 * line, WIDTH - 20.0, line);
        let ink = entry.side.map_or(theme::BRASS, |side| if side == hud.side() { theme::FRIEND } else { theme::ENEMY });
        painter.fill(area(place.x() + 6.0, row.y() + 3.0, 3.0, line - 6.0), ink);
        let style = theme::SMALL.size(13.0).colour(if entry.side.is_some() { theme::PAPER } else { ink });
        painter.text(&hud.say_of(&entry.message, entry.objective.as_ref()), style, row);
    }
}
