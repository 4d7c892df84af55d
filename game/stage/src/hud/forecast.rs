//! The panel that spells out a plan: its chance with every term, and whom it would touch.

use super::{Hud, MARGIN, percent, squad, turn};
use crate::{
    space::Vec2,
    ui::{Icon, Painter, area, theme},
};
use bocage_rules::{Chance, Effect, Holder, Message, Passage, PropState, Unit, View};
use bocage_session::Preview;
use fyrox::core::color::Color;

const WIDTH: f32 = 290.0;
const LINE: f32 = 20.0;
const MOST_LINES: usize = 14;

struct Line {
    label: String,
    value: String,
    colour: Color,
    warns: bool,
}

/// The health that a plan would take from a known unit, if its shot hits.
pub fn harm(view: &View, actor: &Unit, preview: &Preview, victim: &Unit) -> u32 {
    let effects = preview.plans().flat_map(|plan| plan.effects());
    let amounts = effects.filter_map(|(_, effect)| match effect {
        Effect::Damage { who, amount, .. } if view.touched_by(*who).any(|unit| unit.id() == victim.id()) => {
            Some(*amount)
        }
        _ => None,
    });
    amounts.map(|amount| view.damage(actor, victim, amount)).fold(0, u32::saturating_add).min(victim.health())
}

pub fn draw(hud: &Hud, painter: &mut Painter) {
    let Some(soldier) = hud.soldier() else { return };
    let (left, bottom) = (painter.size().x - MARGIN - WIDTH, painter.size().y - 2.0 * MARGIN - turn::HEIGHT - 24.0);
    let bottom = plan(hud, painter, soldier, left, bottom).unwrap_or(bottom);
    let under_cursor = hud.session.selection().cursor().and_then(|tile| hud.view().standing_at(tile));
    if let Some(enemy) = under_cursor.filter(|unit| unit.side() != soldier.side()) {
        squad::describe(hud, area(painter.size().x, bottom + 4.0, 0.0, 0.0), enemy).draw(painter);
    }
}

/// Draws the plan under the cursor, if there is one, and says where its top is.
fn plan(hud: &Hud, painter: &mut Painter, soldier: &Unit, left: f32, bottom: f32) -> Option<f32> {
    let preview = hud.preview().filter(|preview| preview.steps().is_empty())?;
    let action = hud.view().rules().action(&preview.action).ok()?;
    let chance = preview.plans().find_map(|plan| plan.chance());
    let mut lines = chance.map(|chance| terms(hud, chance)).unwrap_or_default();
    lines.extend(effects(hud, soldier, preview));
    lines.extend(things(hud, soldier, preview));
    let more = hud.words.shorten(&mut lines, MOST_LINES);
    lines.extend(more.map(|label| Line { label, value: String::new(), colour: theme::FADED, warns: false }));

    let height = 46.0 + LINE * lines.len() as f32;
    let top = bottom - height;
    painter.fill(area(left, top, WIDTH, height), theme::PANEL);
    painter.icon(Icon::from(action), Vec2::new(left + 22.0, top + 20.0), 24.0, theme::BRASS);
    painter.text(&hud.words.say(action.label()), theme::HEADING, area(left + 42.0, top + 6.0, 140.0, 28.0));
    if let Some(chance) = chance {
        let style = theme::HEADING.size(28.0).right().colour(theme::BRASS);
        painter.text(&percent(chance.value()), style, area(left + 182.0, top + 5.0, WIDTH - 192.0, 28.0));
    }
    for (index, line) in lines.iter().enumerate() {
        let (y, indent) = (top + 38.0 + LINE * index as f32, if line.warns { 30.0 } else { 10.0 });
        let style = theme::SMALL.colour(line.colour);
        let value = painter.width_of(&line.value, style).min(120.0);
        if line.warns {
            painter.icon(Icon::Named("warning"), Vec2::new(left + 18.0, y + LINE / 2.0), 16.0, line.colour);
        }
        painter.text(&line.label, style, area(left + indent, y, WIDTH - indent - value - 16.0, LINE));
        painter.text(&line.value, style.right(), area(left + WIDTH - 10.0 - value, y, value, LINE));
    }
    Some(top)
}

fn terms(hud: &Hud, chance: &Chance) -> Vec<Line> {
    let line = |label: &str, value, colour| Line { label: hud.words.say(label), value, colour, warns: false };
    let mut lines: Vec<_> =
        chance.terms().map(|(label, term)| line(label, format!("{:+.2}", term * 100.0), theme::FADED)).collect();
    if chance.multiplier() != 1.0 {
        lines.push(line("term-multiplier", format!("×{}", chance.multiplier()), theme::FADED));
    }
    lines.push(line("hud-chance", format!("{:.2}%", chance.value() * 100.0), theme::PAPER));
    lines
}

fn effects(hud: &Hud, actor: &Unit, preview: &Preview) -> Vec<Line> {
    let (view, message) = (hud.view(), Message::new);
    let mut lines = Vec::new();
    for (_, effect) in preview.plans().flat_map(|plan| plan.effects()) {
        let touched = match effect {
            Effect::Revive { unit, .. } => view.unit(*unit).into_iter().collect(),
            _ => effect.who().map(|who| view.touched_by(who).collect::<Vec<_>>()).unwrap_or_default(),
        };
        for unit in touched {
            let (value, harms) = match effect {
                Effect::Damage { .. } if harm(view, actor, preview, unit) == unit.health() => {
                    (message("hud-lethal"), true)
                }
                Effect::Damage { amount, .. } => {
                    (message("caption-damage").number("amount", view.damage(actor, unit, *amount)), true)
                }
                Effect::Heal { amount, .. } | Effect::Revive { health: amount, .. } => {
                    let missing = view.rules().full_health().saturating_sub(unit.health());
                    (message("caption-healing").number("amount", missing.min(*amount)), false)
                }
                Effect::GiveAp { amount, .. } => {
                    (message("caption-ap").words("change", format!("{amount:+}")), *amount < 0)
                }
                Effect::ApplyStatus { status, .. } => match view.rules().status(status) {
                    Ok(status) => (status.label(), status.worth() < 0.0 && unit.id() != actor.id()),
                    Err(_) => continue,
                },
                _ => continue,
            };
            let warns = harms && unit.side() == actor.side();
            let name = hud.words.unit(unit);
            let label = if warns { hud.words.say(message("hud-friendly-fire").words("name", name)) } else { name };
            lines.push(Line {
                label,
                value: hud.words.say(value),
                colour: if warns { theme::ENEMY } else { theme::PAPER },
                warns,
            });
        }
    }
    lines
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
        _ => None,
    });
    said.map(|(label, value)| Line { label, value, colour: theme::PAPER, warns: false }).collect()
}
