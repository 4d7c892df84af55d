//! What the selected soldier carries.

use super::Hud;
use crate::{
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Item, Message};
use bocage_session::Topic;

const ICON: f32 = 18.0;

/// Draws a row of labels on top of the action bar, from its left, and says where the row begins.
pub fn draw(hud: &Hud, painter: &mut Painter, bar: Area) -> f32 {
    let bottom = bar.y() - 3.0;
    let Some(soldier) = hud.session.selection().selected(hud.view()) else { return bottom };
    let in_hand = |item| soldier.weapon().is_some_and(|weapon| std::ptr::eq(weapon, item));
    let items = soldier.items().iter().map(|item| {
        let label = [label(hud, item)].into_iter().chain(good_range(hud, item).filter(|_| in_hand(item)));
        (
            label.collect::<Vec<_>>().join(" · "),
            in_hand(item),
            Some(Icon::Item(item.kind())).filter(|icon| painter.has_icon(*icon)),
            item.ammo().map(|_| Topic::Item(item.kind().into())),
        )
    });
    let stocks = soldier.stocks().filter(|(stock, amount)| *stock != Item::AMMO && *amount > 0);
    let stocks = stocks.map(|(stock, amount)| (format!("{} × {amount}", hud.words.stock(stock)), false, None, None));
    let (labels, style): (Vec<_>, _) = (items.chain(stocks).collect(), theme::LABEL.size(16.0).centred());

    let indent = |icon: Option<Icon>| icon.map_or(0.0, |_| ICON + 4.0);
    let widths: Vec<_> =
        labels.iter().map(|(label, _, icon, _)| painter.width_of(label, style) + 18.0 + indent(*icon)).collect();
    let squeeze = (bar.w() / widths.iter().sum::<f32>()).min(1.0);
    let mut left = bar.x();
    for ((label, in_hand, icon, topic), width) in labels.into_iter().zip(widths) {
        let place = area(left, bottom - 22.0, width * squeeze - 3.0, 22.0);
        painter.panel(place);
        topic.into_iter().for_each(|topic| painter.link(place, topic));
        if in_hand {
            painter.fill(area(left, bottom - 2.0, place.w(), 2.0), theme::BRASS);
        }
        let ink = if in_hand { theme::PAPER } else { theme::FADED };
        icon.into_iter()
            .for_each(|icon| painter.icon(icon, Vec2::new(left + 6.0 + ICON / 2.0, bottom - 12.0), ICON, ink));
        let rest = area(left + indent(icon), place.y(), place.w() - indent(icon), place.h());
        painter.text(&label, style.colour(ink), rest.deflate(3.0, 0.0));
        left += width * squeeze;
    }
    bottom - 22.0
}

/// Where a weapon is at its best and how far it reaches, if it has odds of its own.
pub fn reach(hud: &Hud, item: &Item) -> Option<String> {
    let range = hud.view().rules().item(item.kind()).ok()?.range()?;
    Some(hud.words.say(Message::new("hud-reach").words("good", good_range(hud, item)?).number("range", range)))
}

fn good_range(hud: &Hud, item: &Item) -> Option<String> {
    let [near, far] = hud.view().rules().item(item.kind()).ok()?.good_range()?;
    let tiles = if near == far { near.to_string() } else { format!("{near}–{far}") };
    Some(hud.words.say(Message::new("hud-good-range").words("tiles", tiles)))
}

pub fn label(hud: &Hud, item: &Item) -> String {
    let name = hud.words.name("item", item.kind());
    let loaded = |ammo| hud.words.say(Message::new("hud-loaded").words("weapon", &name).number("ammo", ammo));
    item.ammo().map_or(name.clone(), loaded)
}
