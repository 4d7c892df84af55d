//! The combat log: its last few lines, or a page of it.

use super::{Hud, MARGIN};
use crate::ui::{Painter, area, theme};

const WIDTH: f32 = 290.0;
const LINE: f32 = 18.0;
const TOP: f32 = 58.0;

pub fn draw(hud: &Hud, painter: &mut Painter) {
    let log = hud.session.log();
    let room = if hud.session.is_reading_log() { ((painter.size().y - TOP - 120.0) / LINE) as usize } else { 5 };
    let shown = &log[log.len().saturating_sub(room)..];
    if shown.is_empty() {
        return;
    }
    let place = area(painter.size().x - MARGIN - WIDTH, TOP, WIDTH, shown.len() as f32 * LINE + 10.0);
    painter.fill(place, theme::sheer(theme::PANEL, if hud.session.is_reading_log() { 245 } else { 170 }));
    for (index, entry) in shown.iter().enumerate() {
        let line = area(place.x() + 14.0, TOP + 5.0 + index as f32 * LINE, WIDTH - 20.0, LINE);
        let ink = entry.side.map_or(theme::BRASS, |side| if side == hud.side() { theme::FRIEND } else { theme::ENEMY });
        painter.fill(area(place.x() + 6.0, line.y() + 3.0, 3.0, LINE - 6.0), ink);
        let style = theme::SMALL.size(13.0).colour(if entry.side.is_some() { theme::PAPER } else { ink });
        painter.text(&hud.say_of(&entry.message, entry.objective.as_ref()), style, line);
    }
}
