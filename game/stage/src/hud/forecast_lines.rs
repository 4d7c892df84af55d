//! The lines that spell out a plan: its chance with every term, and what it would do to whom.

use super::{Hud, kit, markers, percent, tooltip::WIDTH, vehicles};
use crate::{
    director::fate,
    ui::{Painter, theme},
    words::signed,
};
use bocage_rules::{Chance, Cover, Effect, Holder, Message, Name, Plan, PropId, Tile, Unit, Want};
use bocage_session::{Case, Change, Outcome, Preview};
use fyrox::core::color::Color;

pub struct Line {
    pub label: String,
    pub value: String,
    pub colour: Color,
    pub warns: bool,
}

impl Line {
    pub fn new(label: String, value: String, colour: Color) -> Self {
        Self { label, value, colour, warns: false }
    }
}

pub fn of(hud: &Hud, painter: &mut Painter, soldier: &Unit, preview: &Preview) -> Vec<Line> {
    let chances: Vec<_> = preview.plans().flat_map(Plan::stages).filter_map(Plan::chance).collect();
    let moves =
        preview.approach.iter().map(|_| Line::new(hud.words.say("hud-moves-first"), String::new(), theme::FRIEND));
    let mut lines: Vec<_> = moves.chain(wrecks_ward(hud, preview)).chain(odds(hud, &chances)).collect();
    lines.extend(preview.outcomes.iter().flat_map(|it| outcome(hud, painter, it, chances.len())));
    lines.extend(witnesses(hud, preview));
    lines.extend(things(hud, soldier, preview));
    let reach = soldier.weapon().filter(|_| !chances.is_empty()).and_then(|weapon| kit::reach(hud, weapon));
    let tiles = distance(hud, preview.moved(soldier).as_ref().unwrap_or(soldier), preview.tile);
    let away = hud.words.say(Message::new("hud-distance").number("tiles", tiles));
    lines.extend(reach.map(|reach| Line::new(reach, away, theme::FADED)));
    let cost =
        Message::new("hud-spends").number("ap", preview.ap()).number("left", soldier.ap().saturating_sub(preview.ap()));
    lines.push(Line::new(hud.words.say(cost), String::new(), theme::FADED));
    lines
}

fn distance(hud: &Hud, soldier: &Unit, tile: Tile) -> u32 {
    hud.view().standing_at(tile).map_or(soldier.distance_to(tile), |target| soldier.distance(target))
}

/// The terms of the first shot, and the chance of each.
fn odds(hud: &Hud, chances: &[&Chance]) -> Vec<Line> {
    let Some(first) = chances.first() else { return Vec::new() };
    let line = |label: &str, value, colour| Line::new(hud.words.say(label), value, colour);
    // The running total is what is rounded, so that the terms as shown add up.
    let (mut sum, mut lines) = (0.0, Vec::new());
    for (label, term) in first.terms() {
        let [before, after] = [sum, sum + term].map(|total: f64| (total * 100.0).round() as i32);
        let value = if lines.is_empty() { after.to_string() } else { signed(after - before) };
        lines.extend((before != after).then(|| line(label, value + "%", theme::FADED)));
        sum += term;
    }
    if first.multiplier() != 1.0 {
        lines.push(line("term-multiplier", format!("×{}", first.multiplier()), theme::FADED));
    }
    let each: Vec<_> = chances.iter().map(|chance| percent(chance.value())).collect();
    lines.push(line(if each.len() > 1 { "hud-chances" } else { "hud-chance" }, each.join(" · "), theme::PAPER));
    lines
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
    let (colour, parts) = (if warns { theme::WARNING } else { theme::PAPER }, parts(hud, unit, &outcome.change));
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
        (change.damage > 0 && !change.fells(unit), message("hud-damage").number("amount", change.damage)),
        (change.healing > 0, message("hud-healing").number("amount", change.healing)),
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

fn witnesses<'a>(hud: &'a Hud, preview: &'a Preview) -> impl Iterator<Item = Line> {
    let known = hud.view().units().chain(hud.view().last_seen().map(|(unit, _)| unit));
    known.filter(|unit| preview.witnesses.contains(&unit.id())).map(|unit| {
        let label = hud.words.say(Message::new("hud-witness").words("name", hud.words.unit(unit)));
        Line { warns: true, ..Line::new(label, String::new(), theme::NOTICED) }
    })
}

fn destroys(hud: &Hud, preview: &Preview, wanted: PropId) -> bool {
    preview.plans().flat_map(Plan::effects).any(|(_, effect)| match effect {
        Effect::DamageTerrain { area, .. } => hud.view().field().props_destroyed_by(*area).any(|it| it == wanted),
        Effect::RemoveProp { prop, .. } => *prop == wanted,
        _ => false,
    })
}

/// A warning, if a plan would destroy what the side must keep whole.
fn wrecks_ward(hud: &Hud, preview: &Preview) -> Option<Line> {
    let (view, is_wrecked) = (hud.view(), |ward| destroys(hud, preview, ward));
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
            let deed = match to {
                _ if *to == own => "hud-picks-up",
                Holder::Unit(_) => "hud-gives",
                _ => "hud-puts-down",
            };
            Some((hud.words.say(deed), hud.words.name("item", item)))
        }
        Effect::UseObject { .. } => Some((preview.plans().find_map(|plan| markers::deed(hud, plan))?, String::new())),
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
    objectives_hit(hud, preview).chain(said.map(|(label, value)| Line::new(label, value, theme::PAPER))).collect()
}

/// The objectives that a plan would complete, by destroying their props.
fn objectives_hit<'a>(hud: &'a Hud, preview: &'a Preview) -> impl Iterator<Item = Line> {
    let is_done = |want: &Want| matches!(want, Want::Destroy(prop) if destroys(hud, preview, *prop));
    let done = hud.view().wants(hud.side()).filter(move |(_, want)| is_done(want));
    done.map(|(objective, _)| Line::new(hud.words.say("hud-completes"), hud.words.objective(objective), theme::BRASS))
}
