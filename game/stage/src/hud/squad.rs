//! A card for each of the player's soldiers.

use super::{Hud, MARGIN, conditions, kit, tooltip::Tooltip};
use crate::{
    director::fate,
    intent::BattleIntent,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Item, Message, Stat, Unit, UnitState};
use bocage_session::Topic;
use fyrox::core::color::Color;

pub const CARD: Vec2 = Vec2::new(232.0, 52.0);
const GAP: f32 = 3.0;
const MOST_CARDS: usize = 8;

/// Says where the cards begin.
pub fn draw(hud: &Hud, painter: &mut Painter, tips: &mut Vec<Tooltip>) -> f32 {
    let squad: Vec<_> = hud.view().units().filter(|unit| unit.side() == hud.side()).collect();
    let selected = hud.session.selection().selected(hud.view()).map(Unit::id);
    // A larger force is shown a page at a time.
    let page = squad.iter().position(|unit| Some(unit.id()) == selected).unwrap_or(0) / MOST_CARDS;
    let shown = squad.chunks(MOST_CARDS).nth(page).unwrap_or_default();
    let top = painter.size().y - MARGIN - shown.len() as f32 * (CARD.y + GAP) + GAP;
    painter.reserve(area(0.0, top, MARGIN + CARD.x, painter.size().y - top));
    for (index, unit) in shown.iter().enumerate() {
        let place = area(MARGIN, top + index as f32 * (CARD.y + GAP), CARD.x, CARD.y);
        let hovered = painter.hot(place, Some(BattleIntent::Select(unit.id()).into()));
        painter.fill(place, if hovered { theme::LIT } else { theme::PANEL });
        if Some(unit.id()) == selected {
            painter.frame(place, 2.0, theme::BRASS);
        }
        painter.link(place, Topic::Class(unit.class().into()));
        card(hud, painter, place, unit);
        tips.extend(hovered.then(|| describe(hud, place, unit, true)));
    }
    top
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
    painter.icon(Icon::Portrait(unit.side(), hud.words.portrait(unit)), at(26.0, 26.0), 48.0, light);
    painter.icon(Icon::Class(unit.class()), at(63.0, 14.0), 17.0, ink);
    painter.text(&hud.words.unit(unit), theme::LABEL.colour(ink), line(75.0, 4.0, 78.0));
    let (view, small) = (hud.view(), theme::LABEL.size(15.0));
    if !unit.is_standing() {
        let (icon, colour) = fate_mark(unit.state());
        let countdown = conditions::shown(view, unit).find(|held| conditions::number(unit, held).is_some());
        let icon = countdown.map_or(Icon::Named(icon), |held| conditions::icon(painter, held));
        let fate = match () {
            _ if unit.is_vehicle() && unit.state() == UnitState::Dead => "caption-wrecked",
            _ if unit.carrier().is_some() => "caption-carried",
            _ => fate(unit.state()),
        };
        let text = countdown.map_or_else(|| hud.words.say(fate), |held| conditions::title(hud, unit, held));
        painter.icon(icon, at(63.0, 37.0), 18.0, colour);
        return painter.text(&text, theme::SMALL.colour(colour), line(76.0, 27.0, 152.0));
    }
    conditions::bars(hud, painter, area(place.x() + 56.0, place.y() + 30.0, 60.0, 8.0), unit);
    painter.text(&unit.health().to_string(), small, line(121.0, 27.0, 24.0));
    let points = unit.ap().max(view.stat(unit, Stat::ACTION_POINTS)).min(4);
    for point in 0..points {
        let (icon, colour) = if point < unit.ap() { ("ap", theme::BRASS) } else { ("ap-spent", theme::GREYED) };
        painter.icon(Icon::Named(icon), at(CARD.x + 2.0 - (points - point) as f32 * 16.0, 14.0), 15.0, colour);
    }
    let (perks, passing): (Vec<_>, Vec<_>) = conditions::shown(view, unit).partition(|held| held.kind() == "perk");
    for (index, held) in passing.into_iter().take(if points > 2 { 1 } else { 2 }).enumerate() {
        let icon = conditions::icon(painter, held);
        painter.icon(icon, at(162.0 + index as f32 * 17.0, 14.0), 16.0, theme::of(held));
        painter.link(line(154.0 + index as f32 * 17.0, 4.0, 16.0), held.into());
    }
    for (index, perk) in perks.into_iter().filter(|perk| !perk.is_meter()).take(3).enumerate() {
        let (icon, y) = (conditions::icon(painter, perk), 43.0 - index as f32 * 16.0);
        painter.badge(icon, at(10.0, y), 14.0, theme::BRASS);
        if let Some(count) = conditions::number(unit, perk) {
            painter.text(&count.to_string(), small.shadowed(), line(19.0, y - 10.0, 28.0));
        }
    }
    let brought_by = |stock: &str| view.rules().actions().iter().find(|action| action.brings_stock(stock));
    let stocks =
        unit.stocks().filter(|(stock, amount)| *amount > 0 || *stock == Item::AMMO || brought_by(stock).is_some());
    for (index, (stock, amount)) in stocks.take(3).enumerate() {
        let (x, ink) = (153.0 + index as f32 * 27.0, if amount > 0 { theme::PAPER } else { theme::GREYED });
        let icon = brought_by(stock).map_or_else(|| stock_icon(painter, stock), Icon::from);
        painter.icon(icon, at(x, 37.0), 15.0, ink);
        painter.text(&amount.to_string(), theme::LABEL.size(15.0).colour(ink), line(x + 8.0, 27.0, 14.0));
    }
}

/// Magazines, fuel and the like share one icon.
fn stock_icon<'a>(painter: &mut Painter, stock: &'a str) -> Icon<'a> {
    Icon::Named(if painter.has_icon(Icon::Named(stock)) { stock } else { "spares" })
}

/// The icon and colour of a unit that is not standing.
pub fn fate_mark(state: UnitState) -> (&'static str, Color) {
    match state {
        UnitState::Captured => ("captured", theme::PAPER),
        UnitState::Withdrawn => ("check", theme::GOOD),
        _ => ("downed", theme::ENEMY),
    }
}

/// Perks are only named, and supplies left out, unless it is to be `thorough`.
pub fn describe(hud: &Hud, place: Area, unit: &Unit, thorough: bool) -> Tooltip {
    let (words, view) = (hud.words, hud.view());
    let weapon = unit.weapon().map(|weapon| words.name("item", weapon.kind()));
    let kind = [words.name("class", unit.class())].into_iter().chain(weapon).collect::<Vec<_>>().join(" · ");
    let health = Message::new("hud-health").number("health", unit.health()).number("most", view.full_health(unit));
    let state = if unit.is_standing() { health } else { Message::new(fate(unit.state())) };
    let (named, explained): (Vec<_>, Vec<_>) = conditions::shown(view, unit).partition(|held| held.kind() != "status");
    let titles = named.into_iter().filter(|held| held.kind() == "perk").map(|held| conditions::title(hud, unit, held));
    let stocks = unit.stocks().map(|(stock, amount)| format!("{} {amount}", words.name("stock", stock)));
    let advice = words.find(&Message::new(&format!("class-{}-advice", unit.class())));
    let tip = Tooltip::new(place, kind)
        .line([words.say(state)].into_iter().chain(titles).collect::<Vec<_>>().join(" · "), theme::SMALL)
        .remark(advice.filter(|_| unit.side() != hud.side() && unit.is_standing()).unwrap_or_default())
        .remark(unit.weapon().and_then(|weapon| kit::reach(hud, weapon)).unwrap_or_default())
        .remark(stocks.filter(|_| thorough && !unit.is_out()).collect::<Vec<_>>().join(", "));
    let tip = explained.into_iter().fold(tip, |tip, held| {
        let turns = conditions::turns_left(unit, held).filter(|_| conditions::number(unit, held).is_none());
        let lasting = turns.map(|turns| words.say(conditions::lasting(view, turns)));
        let help = [words.say(held.help())].into_iter().chain(lasting).collect::<Vec<_>>().join(" ");
        tip.line(conditions::title(hud, unit, held), theme::LABEL.size(16.0).colour(theme::of(held))).remark(help)
    });
    tip.linked(hud)
}
