//! A card for each of the player's soldiers.

use super::{Hud, MARGIN, tags, tooltip::Tooltip};
use crate::{
    intent::BattleIntent,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Message, Unit, UnitState};
use fyrox::core::color::Color;

const CARD: Vec2 = Vec2::new(232.0, 52.0);
const GAP: f32 = 3.0;
const MOST_CARDS: usize = 8;

pub fn draw(hud: &Hud, painter: &mut Painter) -> Option<Tooltip> {
    let squad: Vec<_> = hud.view().units().filter(|unit| unit.side() == hud.side()).collect();
    let selected = hud.session.selection().selected(hud.view()).map(Unit::id);
    // A larger force is shown a page at a time.
    let page = squad.iter().position(|unit| Some(unit.id()) == selected).unwrap_or(0) / MOST_CARDS;
    let shown = squad.chunks(MOST_CARDS).nth(page)?;
    let top = painter.size().y - MARGIN - shown.len() as f32 * (CARD.y + GAP) + GAP;
    let mut tip = None;
    for (index, unit) in shown.iter().enumerate() {
        let place = area(MARGIN, top + index as f32 * (CARD.y + GAP), CARD.x, CARD.y);
        let hovered = painter.hot(place, Some(BattleIntent::Select(unit.id()).into()));
        painter.fill(place, if hovered { theme::LIT } else { theme::PANEL });
        if Some(unit.id()) == selected {
            painter.frame(place, 2.0, theme::BRASS);
        }
        card(hud, painter, place, unit);
        if hovered {
            tip = Some(describe(hud, area(place.x() + CARD.x + 8.0, place.y() + CARD.y + 8.0, 290.0, 0.0), unit));
        }
    }
    tip
}

fn card(hud: &Hud, painter: &mut Painter, place: Area, unit: &Unit) {
    let at = |x, y| place.position + Vec2::new(x, y);
    let line = |x, y, width| area(place.x() + x, place.y() + y, width, 20.0);
    let ink = if unit.is_standing() && (unit.ap() > 0 || hud.view().turn() != hud.side()) {
        theme::PAPER
    } else {
        theme::FADED
    };
    let light = if !unit.is_standing() {
        theme::GREYED
    } else if ink == theme::PAPER {
        Color::WHITE
    } else {
        ink
    };
    painter.icon(Icon::Portrait(unit.side(), unit.class()), at(26.0, 26.0), 48.0, light);
    painter.icon(Icon::Class(unit.class()), at(63.0, 14.0), 17.0, ink);
    painter.text(&hud.words.unit(unit), theme::LABEL.colour(ink), line(75.0, 4.0, 78.0));
    if !unit.is_standing() {
        let state = if unit.state() == UnitState::Downed { "caption-downed" } else { "caption-killed" };
        painter.icon(Icon::Named("downed"), at(63.0, 37.0), 18.0, theme::ENEMY);
        return painter.text(&hud.words.say(state), theme::SMALL.colour(theme::ENEMY), line(76.0, 27.0, 140.0));
    }
    tags::health_bar(hud, painter, area(place.x() + 56.0, place.y() + 33.0, 60.0, 9.0), unit, 0);
    painter.text(&unit.health().to_string(), theme::LABEL.size(15.0), line(121.0, 27.0, 24.0));
    let points = unit.ap().max(hud.view().rules().action_points()).min(4);
    for point in 0..points {
        let (icon, colour) = if point < unit.ap() { ("ap", theme::BRASS) } else { ("ap-spent", theme::GREYED) };
        painter.icon(Icon::Named(icon), at(CARD.x + 2.0 - (points - point) as f32 * 16.0, 14.0), 15.0, colour);
    }
    for (index, held) in hud.view().conditions_on(unit).take(2).enumerate() {
        painter.icon(Icon::from(held), at(162.0 + index as f32 * 17.0, 14.0), 16.0, theme::BRASS);
    }
    for (index, (stock, amount)) in unit.stocks().take(3).enumerate() {
        let (x, ink) = (153.0 + index as f32 * 27.0, if amount > 0 { theme::PAPER } else { theme::GREYED });
        // A stock with no icon of its own takes that of the action that brings it.
        let brought_by = hud.view().rules().actions().iter().find(|action| action.brings_stock(stock));
        painter.icon(brought_by.map_or(Icon::Named(stock), Icon::from), at(x, 37.0), 15.0, ink);
        painter.text(&amount.to_string(), theme::LABEL.size(15.0).colour(ink), line(x + 8.0, 27.0, 14.0));
    }
}

pub fn describe(hud: &Hud, place: Area, unit: &Unit) -> Tooltip {
    let words = hud.words;
    let weapon = unit.weapon().map(|weapon| words.name("item", weapon.kind()));
    let kind = [words.name("class", unit.class())].into_iter().chain(weapon).collect::<Vec<_>>().join(" · ");
    let stocks = unit.stocks().map(|(stock, amount)| format!("{} {amount}", words.name("stock", stock)));
    let health = words.say(Message::new("hud-health").number("health", unit.health()));
    let (tip, kit) = (Tooltip::new(place, kind).line(health, theme::SMALL), stocks.collect::<Vec<_>>().join(", "));
    let tip = if kit.is_empty() { tip } else { tip.line(kit, theme::SMALL) };
    hud.view().conditions_on(unit).fold(tip, |tip, held| {
        tip.line(format!("{}: {}", words.say(held.label()), words.say(held.help())), theme::SMALL.colour(theme::FADED))
    })
}
