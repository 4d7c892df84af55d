//! What the selected soldier carries.

use super::Hud;
use crate::ui::{Painter, area, theme};
use bocage_rules::Item;

/// Draws a row of labels whose lower edge is at `bottom`.
pub fn draw(hud: &Hud, painter: &mut Painter, bottom: f32) {
    let Some(soldier) = hud.session.control.selected(hud.view()) else { return };
    let style = theme::LABEL.size(15.0).centred();
    let labels: Vec<_> = soldier.items().iter().map(|item| label(hud, item)).collect();
    let most = (painter.size().x - 600.0) / labels.len().max(1) as f32;
    let widths: Vec<_> = labels.iter().map(|label| (painter.width_of(label, style) + 18.0).min(most)).collect();
    let mut left = (painter.size().x - widths.iter().map(|width| width + 3.0).sum::<f32>()) / 2.0;
    for ((item, label), width) in soldier.items().iter().zip(labels).zip(widths) {
        let place = area(left, bottom - 22.0, width, 22.0);
        painter.panel(place);
        let in_hand = soldier.weapon().is_some_and(|weapon| std::ptr::eq(weapon, item));
        if in_hand {
            painter.fill(area(left, bottom - 2.0, width, 2.0), theme::BRASS);
        }
        painter.text(&label, style.colour(if in_hand { theme::PAPER } else { theme::FADED }), place.deflate(4.0, 0.0));
        left += width + 3.0;
    }
}

pub fn label(hud: &Hud, item: &Item) -> String {
    let name = hud.words.name("item", item.kind());
    item.ammo().map_or(name.clone(), |ammo| format!("{name} · {ammo}"))
}
