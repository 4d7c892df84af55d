//! The panel that spells out the plan under the cursor, and the words about whoever and whatever is there.

use super::{
    Hud, MARGIN,
    forecast_lines::{self, Line},
    percent, squad,
    tooltip::{Tooltip, WIDTH},
    turn, zones,
};
use crate::{
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Effect, Plan, Unit, UnitState};
use bocage_session::Preview;

const HEADER: f32 = 42.0;
/// What the corner's buttons and the list of enemies take above it.
const ABOVE: f32 = 137.0;

pub fn draw(hud: &Hud, painter: &mut Painter, bar_top: f32) {
    let Some(soldier) = hud.soldier() else { return };
    let bottom = bar_top.min(painter.size().y - MARGIN - turn::HEIGHT) - 4.0;
    let plan = plan(hud, painter, soldier, bottom);
    let base = plan.unwrap_or_else(|| corner(painter, 120.0, bottom).translate(Vec2::new(0.0, 123.0)));
    descriptions(hud, soldier).into_iter().fold(base, |below, tip| tip.draw_over(painter, below).unwrap_or(below));
}

/// The lower right corner or, if that would hide more of the action, the place beside the squad.
fn corner(painter: &Painter, height: f32, bottom: f32) -> Area {
    let [right, left] = [painter.size().x - MARGIN - WIDTH, MARGIN + squad::CARD.x + 6.0]
        .map(|x| area(x, bottom - height, WIDTH, height));
    let is_better = painter.space.hides(left) + 100.0 < painter.space.hides(right) || !painter.space.is_free(right);
    if is_better { left } else { right }
}

fn descriptions(hud: &Hud, soldier: &Unit) -> Vec<Tooltip> {
    let (view, cursor) = (hud.view(), hud.session.selection().cursor());
    // A gamepad cannot point at the cards.
    let is_of_note = |unit: &&Unit| match unit.state() {
        UnitState::Standing => unit.side() != soldier.side() || hud.controls.is_pad && unit.id() != soldier.id(),
        state => matches!(state, UnitState::Downed | UnitState::Captured),
    };
    let there = view.units().filter(|unit| cursor.is_some_and(|tile| unit.covers(tile))).filter(is_of_note);
    let unit = there.max_by_key(|unit| (unit.is_standing(), !unit.is_aboard()));
    let effects = hud.preview().into_iter().flat_map(Preview::plans).flat_map(Plan::effects);
    let laid = effects.filter_map(|(_, effect)| {
        let Effect::PlaceZone { zone, area, turns, .. } = effect else { return None };
        let kind = view.rules().zone(zone).ok().filter(|kind| !kind.is_helper())?;
        Some(zones::describe(hud, kind, &view.zone_of(soldier, zone, *area, *turns)))
    });
    let is_aiming = hud.preview().is_some_and(|preview| !preview.is_move());
    let unit = unit.map(|unit| squad::describe(hud, Area::default(), unit, false));
    laid.take(1).chain(unit).chain(zones::under_cursor(hud).into_iter().filter(|_| !is_aiming)).collect()
}

/// Draws the plan under the cursor, if there is one, and gives its place.
fn plan(hud: &Hud, painter: &mut Painter, soldier: &Unit, bottom: f32) -> Option<Area> {
    let preview = hud.preview().filter(|preview| !preview.is_move())?;
    let action = hud.view().rules().action(&preview.action).ok()?;
    let (mut lines, tall) = (forecast_lines::of(hud, painter, soldier, preview), (19.0 * painter.text_size).round());
    let is_enemy = |id| hud.view().unit(id).is_some_and(|unit| unit.side() != soldier.side());
    let is_blast = preview.plans().flat_map(Plan::effects).any(|(_, it)| matches!(it, Effect::DamageTerrain { .. }));
    if is_blast && !preview.outcomes.iter().any(|outcome| is_enemy(outcome.unit)) {
        lines.insert(0, Line::new(hud.words.say("hud-hits-nobody"), String::new(), theme::WARNING));
    }
    let more = hud.words.shorten(&mut lines, ((bottom - ABOVE - HEADER - 6.0) / tall).min(20.0) as usize);
    lines.extend(more.map(|label| Line::new(label, String::new(), theme::FADED)));

    let wanted = corner(painter, HEADER + tall * lines.len() as f32 + 6.0, bottom);
    let place = painter.space.find(wanted, 900.0)?;
    let (left, top) = (place.x(), place.y());
    painter.fill(place, theme::sheer(theme::PANEL, 240));
    painter.icon(Icon::from(action), Vec2::new(left + 22.0, top + 20.0), 24.0, theme::BRASS);
    let chance = preview.plans().flat_map(Plan::stages).find_map(Plan::chance);
    let title = area(left + 42.0, top + 6.0, WIDTH - if chance.is_some() { 125.0 } else { 50.0 }, 28.0);
    painter.text(&hud.words.say(action.label()), theme::HEADING, title);
    if let Some(chance) = chance {
        let style = theme::HEADING.size(28.0).right().colour(theme::BRASS);
        painter.text(&percent(chance.value()), style, area(left + WIDTH - 80.0, top + 5.0, 70.0, 28.0));
    }
    for (index, line) in lines.iter().enumerate() {
        let (y, indent) = (top + HEADER - 4.0 + tall * index as f32, if line.warns { 30.0 } else { 10.0 });
        let style = theme::SMALL.colour(line.colour);
        let value = painter.width_of(&line.value, style).min(WIDTH - if line.label.is_empty() { 46.0 } else { 130.0 });
        if line.warns {
            painter.icon(Icon::Named("warning"), Vec2::new(left + 18.0, y + tall / 2.0), 16.0, line.colour);
        }
        painter.text(&line.label, style, area(left + indent, y, WIDTH - indent - value - 16.0, tall));
        painter.text(&line.value, style.right(), area(left + WIDTH - 10.0 - value, y, value, tall));
    }
    Some(place)
}
