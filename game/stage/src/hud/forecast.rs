//! The panel that spells out a plan: its chance with every term, and whom it would touch.

use super::{Hud, MARGIN, kit, objectives, percent, squad, tooltip::Tooltip, turn, vehicles, zones};
use crate::{
    director::fate,
    space::Vec2,
    ui::{Area, Icon, Painter, area, theme},
    words::signed,
};
use bocage_rules::{
    Chance, Cover, Effect, Holder, Message, Name, Passage, Plan, PropState, Tile, Unit, UnitState, Want,
};
use bocage_session::{Case, Change, Outcome, Preview};
use fyrox::core::color::Color;

const WIDTH: f32 = 290.0;
const LINE: f32 = 20.0;
const MOST_LINES: usize = 17;

struct Line {
    label: String,
    value: String,
    colour: Color,
    warns: bool,
}

impl Line {
    fn new(label: String, value: String, colour: Color) -> Self {
        Self { label, value, colour, warns: false }
    }
}

/// Draws the plan under the cursor, and over it words about whoever and whatever is there.
pub fn draw(hud: &Hud, painter: &mut Painter) {
    let Some(soldier) = hud.soldier() else { return };
    let (view, cursor) = (hud.view(), hud.session.selection().cursor());
    let (left, bottom) = (painter.size().x - MARGIN - WIDTH, painter.size().y - 2.0 * MARGIN - turn::HEIGHT - 24.0);
    // It must not cover what it tells of.
    let is_in_the_way = cursor.and_then(|tile| hud.above(tile, 1.0)).is_some_and(|at| at.x > left - 40.0);
    let (left, bottom) = if is_in_the_way { (objectives::WIDTH + 2.0 * MARGIN, bottom - 20.0) } else { (left, bottom) };
    let bottom = plan(hud, painter, soldier, left, bottom).map_or(bottom, |top| top - 4.0);
    let is_of_note = |unit: &&Unit| match unit.state() {
        UnitState::Standing => unit.side() != soldier.side(),
        state => matches!(state, UnitState::Downed | UnitState::Captured),
    };
    let there = view.units().filter(|unit| cursor.is_some_and(|tile| unit.covers(tile))).filter(is_of_note);
    let unit = there
        .max_by_key(|unit| (unit.is_standing(), !unit.is_aboard()))
        .map(|unit| squad::describe(hud, Area::default(), unit, false));
    let effects = hud.preview().into_iter().flat_map(Preview::plans).flat_map(Plan::effects);
    let laid = effects.filter_map(|(_, effect)| {
        let Effect::PlaceZone { zone, area, turns, .. } = effect else { return None };
        let kind = view.rules().zone(zone).ok().filter(|kind| !kind.is_helper())?;
        Some(zones::describe(hud, kind, &view.zone_of(soldier, zone, *area, *turns)))
    });
    let is_aiming = hud.preview().is_some_and(|preview| !preview.is_move());
    let tips = laid.take(1).chain(unit).chain(zones::under_cursor(hud).into_iter().filter(|_| !is_aiming)).collect();
    Tooltip::stack(tips, painter, Vec2::new(left, bottom));
}

/// Draws the plan under the cursor, if there is one, and says where its top is.
fn plan(hud: &Hud, painter: &mut Painter, soldier: &Unit, left: f32, bottom: f32) -> Option<f32> {
    let preview = hud.preview().filter(|preview| !preview.is_move())?;
    let action = hud.view().rules().action(&preview.action).ok()?;
    let chances: Vec<_> = preview.plans().flat_map(Plan::stages).filter_map(Plan::chance).collect();
    let (chance, mut lines) = (chances.first(), odds(hud, &chances));
    lines.extend(preview.outcomes.iter().flat_map(|it| outcome(hud, painter, it, chances.len())));
    lines.extend(things(hud, soldier, preview));
    lines.extend(wrecks_ward(hud, preview));
    let reach = soldier.weapon().filter(|_| chance.is_some()).and_then(|weapon| kit::reach(hud, weapon));
    let away = Message::new("hud-distance").number("tiles", distance(hud, soldier, preview.tile));
    lines.extend(reach.map(|reach| Line::new(reach, hud.words.say(away), theme::FADED)));
    let cost =
        Message::new("hud-spends").number("ap", preview.ap()).number("left", soldier.ap().saturating_sub(preview.ap()));
    lines.push(Line::new(hud.words.say(cost), String::new(), theme::FADED));
    let more = hud.words.shorten(&mut lines, MOST_LINES);
    lines.extend(more.map(|label| Line::new(label, String::new(), theme::FADED)));

    let height = 46.0 + LINE * lines.len() as f32;
    let top = bottom - height;
    painter.fill(area(left, top, WIDTH, height), theme::PANEL);
    painter.icon(Icon::from(action), Vec2::new(left + 22.0, top + 20.0), 24.0, theme::BRASS);
    painter.text(
        &hud.words.say(action.label()),
        theme::HEADING,
        area(left + 42.0, top + 6.0, if chance.is_some() { 170.0 } else { 240.0 }, 28.0),
    );
    if let Some(chance) = chance {
        let style = theme::HEADING.size(28.0).right().colour(theme::BRASS);
        painter.text(&percent(chance.value()), style, area(left + 182.0, top + 5.0, WIDTH - 192.0, 28.0));
    }
    for (index, line) in lines.iter().enumerate() {
        let (y, indent) = (top + 38.0 + LINE * index as f32, if line.warns { 30.0 } else { 10.0 });
        let style = theme::SMALL.colour(line.colour);
        let value =
            painter.width_of(&line.value, style).min(if line.label.is_empty() { WIDTH - 46.0 } else { WIDTH - 100.0 });
        if line.warns {
            painter.icon(Icon::Named("warning"), Vec2::new(left + 18.0, y + LINE / 2.0), 16.0, line.colour);
        }
        painter.text(&line.label, style, area(left + indent, y, WIDTH - indent - value - 16.0, LINE));
        painter.text(&line.value, style.right(), area(left + WIDTH - 10.0 - value, y, value, LINE));
    }
    Some(top)
}

fn distance(hud: &Hud, soldier: &Unit, tile: Tile) -> u32 {
    hud.view().standing_at(tile).map_or(soldier.distance_to(tile), |target| soldier.distance(target))
}

/// The terms of the first shot, and the chance of each.
fn odds(hud: &Hud, chances: &[&Chance]) -> Vec<Line> {
    let Some(first) = chances.first() else { return Vec::new() };
    let line = |label: &str, value, colour| Line::new(hud.words.say(label), value, colour);
    let term = |(label, term): (&str, f64)| {
        line(label, format!("{}{}", if term < 0.0 { '-' } else { '+' }, hundredths(term.abs())), theme::FADED)
    };
    let mut lines: Vec<_> = first.terms().map(term).collect();
    if first.multiplier() != 1.0 {
        lines.push(line("term-multiplier", format!("×{}", first.multiplier()), theme::FADED));
    }
    let each: Vec<_> = chances.iter().map(|chance| format!("{}%", hundredths(chance.value()))).collect();
    lines.push(line(if each.len() > 1 { "hud-chances" } else { "hud-chance" }, each.join(" · "), theme::PAPER));
    lines
}

/// A share in percent, with decimals only if it has any.
fn hundredths(share: f64) -> String {
    format!("{:.2}", share * 100.0).trim_end_matches(".00").into()
}

/// One line, or two if it is too long.
fn outcome(hud: &Hud, painter: &mut Painter, outcome: &Outcome, shots: usize) -> Vec<Line> {
    let Some(unit) = hud.view().unit(outcome.unit) else { return Vec::new() };
    let is_own_choice = hud.soldier().is_some_and(|actor| actor.id() == unit.id()) && outcome.change.damage == 0;
    let warns = unit.side() == hud.side() && outcome.change.harms(hud.view()) && !is_own_choice;
    let name = hud.words.unit(unit);
    let name = if warns { hud.words.say(Message::new("hud-friendly-fire").words("name", name)) } else { name };
    let when = |id| hud.words.say(Message::new(id).words("name", &name).number("shots", shots as u32));
    let label = match outcome.case {
        Case::Certain => name.clone(),
        Case::Hit => when("hud-if-hit"),
        Case::Miss => when("hud-if-missed"),
        Case::Later => when("hud-if-still-there"),
        Case::Odds(odds) => format!("{name}, {}", percent(odds)),
    };
    let (colour, parts) = (if warns { theme::ENEMY } else { theme::PAPER }, parts(hud, unit, &outcome.change));
    let (whole, room) = (parts.join(" · "), WIDTH - if warns { 46.0 } else { 26.0 });
    if painter.width_of(&label, theme::SMALL) + painter.width_of(&whole, theme::SMALL) <= room {
        return vec![Line { label, value: whole, colour, warns }];
    }
    vec![Line { label, value: String::new(), colour, warns }, Line::new(String::new(), whole, colour)]
}

fn parts(hud: &Hud, unit: &Unit, change: &Change) -> Vec<String> {
    let (rules, message) = (hud.view().rules(), Message::new);
    let plain = [
        (change.arc.is_some(), change.arc.map_or(message("arc-side"), vehicles::arc_name)),
        (change.arc.is_some() && change.damage == 0, message("hud-no-harm")),
        (change.fells(unit), message(if unit.is_vehicle() { "caption-wrecked" } else { "hud-lethal" })),
        (change.damage > 0 && !change.fells(unit), message("caption-damage").number("amount", change.damage)),
        (change.healing > 0, message("caption-healing").number("amount", change.healing)),
        (change.ap != 0, message("caption-ap").words("change", format!("{:+}", change.ap))),
    ];
    let counts = change.counts.iter().filter_map(|(id, by)| {
        Some(message("caption-count").message("what", rules.counter(id).ok()?.label()).words("change", signed(*by)))
    });
    let label = |id: &Name| Some(rules.status(id).ok()?.label());
    let lost = change.loses.iter().filter_map(label).map(|what| message("hud-ends").message("what", what));
    let all = plain.into_iter().filter(|(applies, _)| *applies).map(|(_, message)| message).chain(counts);
    let all = all.chain(change.gains.iter().filter_map(label)).chain(lost);
    all.chain(change.leaves_as.map(|state| message(fate(state)))).map(|part| hud.words.say(part)).collect()
}

/// A warning, if a plan would destroy what the side must keep whole.
fn wrecks_ward(hud: &Hud, preview: &Preview) -> Option<Line> {
    let (view, effects) = (hud.view(), || preview.plans().flat_map(Plan::effects).map(|(_, effect)| effect));
    let is_wrecked = |ward| {
        effects().any(|effect| match effect {
            Effect::DamageTerrain { area, .. } => view.field().props_destroyed_by(*area).any(|prop| prop == ward),
            Effect::RemoveProp { prop, .. } => *prop == ward,
            _ => false,
        })
    };
    let fails = view.wants(hud.side()).any(|(_, want)| matches!(want, Want::Protect(ward) if is_wrecked(ward)));
    fails.then(|| Line {
        label: hud.words.say("hud-wrecks-ward"),
        value: String::new(),
        colour: theme::ENEMY,
        warns: true,
    })
}

/// What a plan would do to items, doors and cover.
fn things(hud: &Hud, actor: &Unit, preview: &Preview) -> Vec<Line> {
    let (field, own) = (hud.view().field(), Holder::Unit(actor.id()));
    let effects = preview.plans().flat_map(|plan| plan.effects());
    let said = effects.filter_map(|(_, effect)| match effect {
        Effect::MoveItem { item, from, to, .. } if from != to => {
            Some((hud.words.name("item", item), hud.words.say(if *to == own { "hud-taken" } else { "hud-given-up" })))
        }
        Effect::UseObject { prop, .. } if field.layout().prop(*prop)?.passage == Passage::Door => {
            let is_open = field.prop_state(*prop) == PropState::Open;
            Some((hud.words.say(if is_open { "hud-shuts-door" } else { "hud-opens-door" }), String::new()))
        }
        Effect::DamageTerrain { area, .. } => {
            let broken = field.props_destroyed_by(*area).count();
            (broken > 0).then(|| (hud.words.say("hud-breaks"), broken.to_string()))
        }
        Effect::PlaceProp { prop, .. } => {
            let cover = if prop.cover == Cover::Half { "term-half-cover" } else { "term-full-cover" };
            Some((hud.words.say("hud-builds"), hud.words.say(cover)))
        }
        Effect::RemoveProp { .. } => Some((hud.words.say("hud-breaks"), 1.to_string())),
        Effect::RemoveZone { zone, .. } => {
            let kind = hud.view().rules().zone(zone.kind()).ok().filter(|kind| !kind.is_helper())?;
            Some((hud.words.say(Message::new("hud-ends").message("what", kind.label())), String::new()))
        }
        _ => None,
    });
    said.map(|(label, value)| Line::new(label, value, theme::PAPER)).collect()
}
