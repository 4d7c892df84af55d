//! Damage and other words that rise from the field, and the banner that says whose turn it is.

use super::Hud;
use crate::ui::{Painter, area, theme};

pub fn draw(hud: &Hud, painter: &mut Painter) {
    let captions = hud.director.captions();
    for (index, caption) in captions.iter().enumerate() {
        let text = hud.say_of(&caption.message, caption.objective.as_ref());
        let Some(tile) = caption.at else {
            let open = (caption.age.min(1.0 - caption.age) * 8.0).min(1.0);
            let style = theme::TITLE.size(28.0).centred();
            let width = (painter.width_of(&text, style) + 40.0).clamp(380.0, 660.0);
            let place = area((painter.size().x - width) / 2.0, 146.0, width, 52.0);
            let backing = place.deflate(width / 2.0 * (1.0 - open), 0.0);
            painter.fill(backing, theme::PANEL);
            painter.fill(area(backing.x(), place.y() + place.h() - 3.0, backing.w(), 3.0), caption.colour);
            if open == 1.0 {
                painter.text(&text, style, place.deflate(10.0, 0.0));
            }
            continue;
        };
        // Newer words at the same place push the older ones up.
        let newer = captions[index + 1..].iter().filter(|other| other.at == caption.at).count();
        if let Some(at) = hud.above(tile, 3.0) {
            let y = at.y - 44.0 - 26.0 * newer as f32 - 22.0 * caption.age.sqrt();
            let style = theme::HEADING.size(26.0).centred().shadowed().colour(caption.colour);
            painter.text(&text, style, area(at.x - 130.0, y, 260.0, 28.0));
        }
    }
}
