//! The selected soldier's actions, straight from the registry. Each has the same place whoever is selected.

use super::{Hud, MARGIN, kit, squad, tooltip::Tooltip, turn, vehicles};
use crate::{
    intent::BattleIntent,
    settings::Binding,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
    words::cost_of,
};
use bocage_rules::{ActionInfo, Effect, Message, Role, Target};
use bocage_session::{Offer, Place};
use fyrox::core::color::Color;

const BUTTON: Vec2 = Vec2::new(82.0, 68.0);
/// Buttons get this narrow before they take a second row.
const NARROWEST: f32 = 51.0;
const GAP: f32 = 3.0;
const CHIP: f32 = 24.0;

/// Says where it and what lies on it begin.
pub fn draw(hud: &Hud, painter: &mut Painter, tips: &mut Vec<Tooltip>) -> f32 {
    let (selection, bottom) = (hud.session.selection(), painter.size().y - MARGIN);
    if hud.view().turn() != hud.side() || hud.view().winner().is_some() {
        return bottom;
    }
    let main = selection
        .offers()
        .iter()
        .filter_map(|it| if let Place::Main(place) = it.place { Some(place + 1) } else { None });
    let room = painter.size().x - 2.0 * (MARGIN + 6.0) - squad::CARD.x - turn::WIDTH + GAP;
    // A soldier who needs more places than the rest gets another row, so that none of the others moves.
    let in_a_row = selection.bar().width().clamp(1, ((room / (NARROWEST + GAP)) as usize).max(1));
    let rows = main.max().unwrap_or(0).div_ceil(in_a_row).max(1);
    let step = Vec2::new((room / in_a_row as f32).min(BUTTON.x + GAP), BUTTON.y + GAP);
    let size = step.component_mul(&Vec2::new(in_a_row as f32, rows as f32)).add_scalar(-GAP);
    let bar = area((painter.size().x - size.x) / 2.0, bottom - size.y, size.x, size.y);
    // A click between two buttons must not send the soldier to the ground behind them.
    painter.reserve(area(bar.x(), bar.y(), bar.w(), bar.h() + MARGIN));
    painter.fill(bar, theme::sheer(theme::PANEL, 110));
    let mut top = kit::draw(hud, painter, bar);
    for (index, offer) in selection.offers().iter().enumerate() {
        let Ok(action) = hud.view().rules().action(&offer.action) else { continue };
        let key = hud.controls.of_place(offer.place);
        let (place, label) = match offer.place {
            Place::Main(place) => {
                let corner = Vec2::new(
                    (place % in_a_row) as f32 * step.x,
                    size.y - BUTTON.y - (place / in_a_row) as f32 * step.y,
                );
                (Some(area(bar.x() + corner.x, bar.y() + corner.y, step.x - GAP, BUTTON.y)), None)
            }
            Place::Occasional(_) => {
                let label = [hud.words.say(action.label()), key.clone()].into_iter().filter(|part| !part.is_empty());
                let label = label.collect::<Vec<_>>().join(" · ");
                let width = painter.width_of(&label, theme::LABEL.size(15.0)) + CHIP + 8.0;
                let wanted = area(bar.x() + bar.w() - width, bar.y() - GAP - CHIP, width, CHIP);
                (painter.space.find(wanted, 600.0), Some(label))
            }
        };
        let Some(place) = place else { continue };
        top = top.min(place.y());
        let (ink, is_pointed_at) = backing(hud, painter, place, action, offer, hud.bar_focus == Some(index));
        match label {
            Some(label) => chip(painter, place, action, &label, ink),
            None => button(hud, painter, place, action, &key, ink),
        }
        tips.extend(is_pointed_at.then(|| tooltip(hud, place, action, offer)));
    }
    vehicles::facings(hud, painter, top - GAP);
    top
}

/// Gives the colour for what goes on it, and whether it is pointed at.
fn backing(
    hud: &Hud,
    painter: &mut Painter,
    place: Area,
    action: &ActionInfo,
    offer: &Offer,
    is_focused: bool,
) -> (Color, bool) {
    let hovered = painter.hot(place, Some(BattleIntent::Choose(offer.action.clone()).into())) || is_focused;
    let enabled = offer.refusal.is_none() && hud.session.awaits_orders();
    let chosen = hud.session.selection().chosen(hud.view());
    let active = enabled && chosen.map_or(action.role() == Some(Role::Walk), |chosen| chosen.id() == action.id());
    let (back, ink) = match (enabled, hovered) {
        (false, _) => (theme::PANEL, theme::GREYED),
        (_, true) => (theme::LIT, theme::PAPER),
        _ => (theme::RAISED, theme::PAPER),
    };
    painter.fill(place, back);
    painter.link(place, action.into());
    if active || is_focused {
        painter.frame(place, 2.0, if is_focused { theme::PAPER } else { theme::BRASS });
    }
    (if active { theme::BRASS } else { ink }, hovered)
}

fn chip(painter: &mut Painter, place: Area, action: &ActionInfo, label: &str, ink: Color) {
    painter.icon(Icon::from(action), place.position.add_scalar(CHIP / 2.0), CHIP - 6.0, ink);
    painter.text(
        label,
        theme::LABEL.size(15.0).colour(ink),
        area(place.x() + CHIP + 2.0, place.y(), place.w() - CHIP - 4.0, CHIP),
    );
}

fn button(hud: &Hud, painter: &mut Painter, place: Area, action: &ActionInfo, key: &str, ink: Color) {
    let (label, style) = (hud.words.say(action.label()), theme::LABEL.size(15.0).centred().colour(ink));
    let line = |top, height| area(place.x() + 2.0, place.y() + top, place.w() - 4.0, height);
    match halves(&label).filter(|_| painter.width_of(&label, style.size(13.0)) > place.w() - 4.0) {
        Some((first, second)) => {
            painter.icon(Icon::from(action), place.center() - Vec2::new(0.0, 10.0), 28.0, ink);
            painter.text(first, style.size(13.0), line(39.0, 14.0));
            painter.text(second, style.size(13.0), line(52.0, 14.0));
        }
        None => {
            let size = (place.w() - 22.0).min(34.0);
            painter.icon(Icon::from(action), place.center() - Vec2::new(0.0, 7.0), size, ink);
            painter.text(&label, style, line(46.0, 20.0));
        }
    }
    painter.text(key, theme::SMALL.size(12.0).colour(theme::FADED), area(place.x() + 4.0, place.y() + 2.0, 40.0, 16.0));
}

/// Some words as two lines, as even as they can be.
fn halves(words: &str) -> Option<(&str, &str)> {
    let (gap, _) = words.match_indices(' ').min_by_key(|(at, _)| (2 * at + 1).abs_diff(words.len()))?;
    Some((&words[..gap], &words[gap + 1..]))
}

/// The status that an action keeps watch by knows when it holds its fire.
fn watch_help(hud: &Hud, action: &ActionInfo) -> Option<Message> {
    let plan = hud.view().plan(hud.soldier()?, action, Target::None).ok()?;
    plan.effects().find_map(|(_, effect)| {
        let Effect::ApplyStatus { status, .. } = effect else { return None };
        hud.view()
            .rules()
            .status(status)
            .ok()
            .filter(|it| it.is_watchful() && action.has_tag("watch"))
            .map(|it| it.help())
    })
}

fn tooltip(hud: &Hud, place: Area, action: &ActionInfo, offer: &Offer) -> Tooltip {
    let cost = offer.discount.map_or(cost_of(action.cost()), |ap| Message::new("hud-cost").number("ap", ap));
    let mut tip = Tooltip::new(place, hud.words.say(action.label()))
        .line(hud.words.say(watch_help(hud, action).unwrap_or(action.help())), theme::SMALL)
        .remark(hud.words.say(cost));
    if action.role() == Some(Role::Walk) {
        tip = tip.remark(hud.controls.say(Message::new("hud-waypoint-hint").words("key", hud.key(Binding::Waypoint))));
    }
    let refusal = offer.refusal.iter().map(|refusal| hud.words.say(refusal.clone()));
    refusal.fold(tip, |tip, refusal| tip.line(refusal, theme::SMALL.colour(theme::WARNING))).linked(hud)
}
