//! The selected soldier's actions, straight from the registry.

use super::{Hud, MARGIN, kit, tooltip::Tooltip, vehicles};
use crate::{
    intent::BattleIntent,
    settings::Binding,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{ActionInfo, Cost, Message, Role};
use bocage_session::Offer;

const BUTTON: Vec2 = Vec2::new(82.0, 72.0);
/// Buttons get this narrow before they take a second row.
const NARROWEST: f32 = 51.0;
const GAP: f32 = 4.0;
/// What the squad panel and the turn's buttons take on each side.
const FLANKS: f32 = 2.0 * 250.0;

pub fn draw(hud: &Hud, painter: &mut Painter) -> Option<Tooltip> {
    if hud.view().turn() != hud.side() || hud.view().winner().is_some() {
        return None;
    }
    let offers = hud.session.selection().offers();
    let room = painter.size().x - FLANKS;
    let rows = offers.len().div_ceil(((room / (NARROWEST + GAP)) as usize).max(1)).max(1);
    let in_a_row = offers.len().div_ceil(rows).max(1);
    let width = (room / in_a_row as f32 - GAP).clamp(NARROWEST, BUTTON.x);
    let left = (painter.size().x - in_a_row as f32 * (width + GAP) + GAP) / 2.0;
    let top = painter.size().y - MARGIN - offers.len().div_ceil(in_a_row) as f32 * (BUTTON.y + GAP);
    kit::draw(hud, painter, top);
    vehicles::facings(hud, painter, top - 26.0);
    // A click between two buttons must not send the soldier to the ground behind them.
    let (wide, tall) = (in_a_row as f32 * (width + GAP) - GAP, rows as f32 * (BUTTON.y + GAP));
    painter.hot(area(left, painter.size().y - MARGIN - tall, wide, tall + MARGIN), None);
    let mut tip = None;
    for (index, offer) in offers.iter().enumerate() {
        let Ok(action) = hud.view().rules().action(&offer.action) else { continue };
        let (column, row) = ((index % in_a_row) as f32, (index / in_a_row) as f32);
        let top = painter.size().y - MARGIN - BUTTON.y - row * (BUTTON.y + GAP);
        let place = area(left + column * (width + GAP), top, width, BUTTON.y);
        let key = hud.key(Binding::Action(index));
        if button(hud, painter, place, action, offer, &key) {
            tip = Some(tooltip(hud, place, action, offer));
        }
    }
    tip
}

fn button(hud: &Hud, painter: &mut Painter, place: Area, action: &ActionInfo, offer: &Offer, key: &str) -> bool {
    let hovered = painter.hot(place, Some(BattleIntent::Choose(offer.action.clone()).into()));
    let enabled = offer.refusal.is_none() && hud.session.awaits_orders();
    let chosen = hud.session.selection().chosen(hud.view());
    let active = enabled && chosen.map_or(action.role() == Some(Role::Walk), |chosen| chosen.id() == action.id());
    let ink = if active {
        theme::BRASS
    } else if enabled {
        theme::PAPER
    } else {
        theme::GREYED
    };

    painter.fill(
        place,
        if !enabled {
            theme::PANEL
        } else if hovered {
            theme::LIT
        } else {
            theme::RAISED
        },
    );
    if active {
        painter.frame(place, 2.0, theme::BRASS);
    }
    let (label, style) = (hud.words.say(action.label()), theme::LABEL.size(15.0).centred().colour(ink));
    let line = |top, height| area(place.x() + 2.0, place.y() + top, place.w() - 4.0, height);
    match halves(&label).filter(|_| painter.width_of(&label, style.size(13.0)) > place.w() - 4.0) {
        Some((first, second)) => {
            painter.icon(Icon::from(action), place.center() - Vec2::new(0.0, 10.0), 28.0, ink);
            painter.text(first, style.size(13.0), line(42.0, 14.0));
            painter.text(second, style.size(13.0), line(55.0, 14.0));
        }
        None => {
            let size = (place.w() - 22.0).min(36.0);
            painter.icon(Icon::from(action), place.center() - Vec2::new(0.0, 8.0), size, ink);
            painter.text(&label, style, line(48.0, 20.0));
        }
    }
    painter.text(key, theme::SMALL.size(12.0).colour(theme::FADED), area(place.x() + 4.0, place.y() + 2.0, 40.0, 16.0));
    hovered
}

/// Some words as two lines, as even as they can be.
fn halves(words: &str) -> Option<(&str, &str)> {
    let (gap, _) = words.match_indices(' ').min_by_key(|(at, _)| (2 * at + 1).abs_diff(words.len()))?;
    Some((&words[..gap], &words[gap + 1..]))
}

fn tooltip(hud: &Hud, place: Area, action: &ActionInfo, offer: &Offer) -> Tooltip {
    let cost = match action.cost() {
        _ if let Some(ap) = offer.discount => Message::new("hud-cost").number("ap", ap),
        Cost::All => Message::new("hud-cost-all"),
        cost => Message::new("hud-cost").number("ap", cost.least()),
    };
    let mut tip = Tooltip::new(place, hud.words.say(action.label()))
        .line(hud.words.say(action.help()), theme::SMALL)
        .line(hud.words.say(cost), theme::SMALL.colour(theme::FADED));
    if action.role() == Some(Role::Walk) {
        let hint = Message::new("hud-waypoint-hint").words("key", hud.key(Binding::Waypoint));
        tip = tip.line(hud.words.say(hint), theme::SMALL.colour(theme::FADED));
    }
    offer
        .refusal
        .iter()
        .fold(tip, |tip, refusal| tip.line(hud.words.say(refusal.clone()), theme::SMALL.colour(theme::ENEMY)))
}
